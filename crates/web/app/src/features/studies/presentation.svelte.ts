import { api, call, type Schema } from '../../api/client';
import { untilAnswered } from '../../api/retry';
import { readInTab, writeInTab } from '../../lib/tab-storage';
import { toastError } from '../../ui/messages.svelte';
import { PAGE, type SharedStudy } from './shared.svelte';

export type Showing = Schema<'Showing'>;

const PRESENTER = 'studies.presenter';
/** The hall ends a presentation that it has not heard of for three times as long. */
const REPEAT_MS = 60_000;

/** Who leads a study, and whether this page follows. Create it while a component is set up. */
export class Presentation {
  isLeading = $state(false);
  follows = $state(true);
  #latest: Showing | null = null;
  #isSending = false;

  constructor(private readonly shared: SharedStudy) {
    const leader = $derived(shared.view?.showing?.presenter);
    // Another editor has taken over.
    $effect(() => void (leader && leader !== PAGE && (this.isLeading = false)));
    $effect(() => () => void (this.isLeading && this.stop()));
    $effect(() => {
      const timer = setInterval(() => this.isLeading && this.#latest && this.lead(this.#latest), REPEAT_MS);
      return () => clearInterval(timer);
    });
  }

  /** What somebody else shows. */
  get offered(): Showing | undefined {
    const showing = this.shared.view?.showing;
    return showing && showing.presenter !== PAGE && !this.isLeading ? showing : undefined;
  }

  get followed(): Showing | undefined {
    return this.follows ? this.offered : undefined;
  }

  start(): void {
    this.isLeading = true;
    writeInTab(PRESENTER, PAGE);
  }

  /** Leads again, if what is shown is this tab's own from before a reload. */
  resume(): void {
    if (this.offered && this.offered.presenter === readInTab(PRESENTER)) this.start();
  }

  follow(follows: boolean): void {
    this.follows = follows;
  }

  lead(place: Omit<Showing, 'presenter'>): void {
    void this.#send({ ...place, presenter: PAGE });
  }

  stop(): void {
    this.isLeading = false;
    void this.#send(null);
  }

  /** One request at a time, and only the latest place, so that followers never jump back. */
  async #send(showing: Showing | null): Promise<void> {
    this.#latest = showing;
    if (this.#isSending) return;
    this.#isSending = true;
    const params = { path: { id: this.shared.id } };
    for (let sent; sent !== this.#latest;) {
      const put = (signal: AbortSignal): Promise<unknown> =>
        call(api.PUT('/api/studies/{id}/showing', { params, body: { showing: (sent = this.#latest) }, signal }));
      await untilAnswered(put).catch(toastError);
    }
    this.#isSending = false;
  }
}
