import { messageOf } from '../api/problem';

/** A request that a button starts: it runs once at a time, and keeps its error for the form to show. */
export class Task {
  busy = $state(false);
  error = $state('');

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.error = '';
    try {
      await work();
    } catch (error) {
      this.error = messageOf(error);
    } finally {
      this.busy = false;
    }
  }
}
