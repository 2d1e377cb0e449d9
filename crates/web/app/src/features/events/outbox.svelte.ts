import { ApiError, messageOf } from '../../api/problem';
import { untilAnswered } from '../../api/retry';
import { randomKey } from '../../lib/random';
import { stored } from '../../lib/storage.svelte';
import { toast, toastError } from '../../ui/messages.svelte';
import { post, type Command, type Receipt } from './api';

const PATIENCE_MS = 20_000;

export interface Slip {
  key: string;
  command: Command;
  /** What it is, for the person who entered it. */
  label: string;
  /** Why the hall would not take it. It stays until it is dismissed. */
  refusal?: string;
}

/** Sends one role's commands. Create it while a component is set up. */
export class Outbox {
  /** Whether the slips have failed to get through. */
  stuck = $state(false);
  readonly #slips: { value: Slip[] };
  #sending = false;
  #unanswered: Record<string, string> = {};
  readonly #closed = new AbortController();

  constructor(
    private readonly id: string,
    private readonly token: string | undefined,
    holder: string,
  ) {
    this.#slips = stored<Slip[]>(`event-outbox.${id}.${holder}`, []);
    queueMicrotask(() => void this.#flush());
    $effect(() => () => this.#closed.abort());
  }

  get waiting(): Slip[] {
    return this.#slips.value.filter((slip) => !slip.refusal);
  }

  get refused(): Slip[] {
    return this.#slips.value.filter((slip) => slip.refusal);
  }

  /** For what stays true however late it arrives, such as a result. It is kept on this device until it is saved. */
  queue(command: Command, label: string): void {
    this.#slips.value = [...this.#slips.value, { key: randomKey(), command, label }];
    void this.#flush();
  }

  /** For what should happen now or not at all, such as a pairing. */
  async send(command: Command): Promise<Receipt> {
    // A second try after a lost answer has the key of the first, so that it counts once.
    const text = JSON.stringify(command);
    const key = (this.#unanswered[text] ??= randomKey());
    const receipt = await post(this.id, this.token, command, key, AbortSignal.timeout(PATIENCE_MS));
    this.#unanswered = {};
    return receipt;
  }

  /** Sends now, and says in a toast how it went. */
  async tell(command: Command): Promise<boolean> {
    try {
      const { text } = await this.send(command);
      if (text) toast(text);
      return true;
    } catch (error) {
      toastError(error);
      return false;
    }
  }

  dismiss(key: string): void {
    this.#slips.value = this.#slips.value.filter((slip) => slip.key !== key);
  }

  async #flush(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    const retrying = { signal: this.#closed.signal, onretry: () => (this.stuck = true) };
    for (let slip; (slip = this.waiting[0]); this.stuck = false) {
      const { key, command } = slip;
      try {
        await untilAnswered((signal) => post(this.id, this.token, command, key, signal), retrying);
        this.dismiss(key);
      } catch (error) {
        if (!(error instanceof ApiError)) break;
        this.#slips.value = this.#slips.value.map((slip) =>
          slip.key === key ? { ...slip, refusal: messageOf(error) } : slip,
        );
      }
    }
    this.#sending = false;
  }
}
