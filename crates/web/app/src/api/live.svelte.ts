import { bearer } from './client';

const PING_MS = 3000;
const SILENCE_MS = 8000;
const RETRY_MS = [250, 1000, 2000, 3000];

export type Connection = 'connecting' | 'live' | 'lost';

export interface LiveOptions<Message> {
  /** A seat's or a role's token. It travels as a subprotocol, which keeps it out of addresses and logs. */
  token?: string | null;
  /** Gets every message but the pongs. The first one after each reconnection must hold the whole state. */
  onmessage: (message: Message) => void;
  /** The token has been revoked, or the thing is gone. */
  onrefused?: () => void;
}

/**
 * A WebSocket that keeps itself open. It pings, because a browser does not notice a link that just goes quiet.
 * That is most of this class, and reconnecting libraries leave it out: they wait for a close that bad wifi never sends.
 */
export class Live<Message> {
  state = $state<Connection>('connecting');
  #socket: WebSocket | undefined;
  #failures = 0;
  /** While connected, the limit on silence; otherwise the wait before the next attempt. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #nextPing: ReturnType<typeof setTimeout> | undefined;
  readonly #listeners = new AbortController();

  constructor(
    private readonly path: string,
    private readonly options: LiveOptions<Message>,
  ) {
    const { signal } = this.#listeners;
    const hurry = (): void => void (this.#socket ?? this.#open());
    window.addEventListener('online', hurry, { signal });
    document.addEventListener('visibilitychange', hurry, { signal });
    this.#open();
  }

  close(): void {
    this.#listeners.abort();
    clearTimeout(this.#nextPing);
    this.#hangUp();
  }

  /** Sends if it can. What must arrive has to be sent again after each reconnection, until it is answered. */
  send(message: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #open(): void {
    const { token, onmessage } = this.options;
    const url = location.origin.replace(/^http/, 'ws') + this.path;
    this.#socket = new WebSocket(url, token ? ['chesshall', `seat.${token}`] : []);
    this.#socket.onclose = () => {
      this.#lose();
      void this.#askWhy();
    };
    this.#socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#after(SILENCE_MS, () => this.#lose());
      // Set from a message, since a hidden tab runs a repeating timer only once a minute.
      this.#nextPing ??= setTimeout(() => this.#ping(), PING_MS);
      this.#failures = 0;
      const message: { type?: string } = JSON.parse(data);
      if (message.type !== 'pong') onmessage(message as Message);
      this.state = 'live';
    };
    this.#after(SILENCE_MS, () => this.#lose());
  }

  /** A browser does not say why a socket was turned away, so this reads the same thing without one. */
  async #askWhy(): Promise<void> {
    const { token, onrefused } = this.options;
    if (!onrefused) return;
    const options = { method: 'HEAD', headers: bearer(token), signal: AbortSignal.timeout(SILENCE_MS) };
    const reply = await fetch(this.path.replace(/\/live(\?.*)?$/, ''), options).catch(() => undefined);
    if (reply && [403, 404].includes(reply.status) && !this.#listeners.signal.aborted) onrefused();
  }

  #ping(): void {
    this.#nextPing = undefined;
    this.send({ type: 'ping' });
  }

  #lose(): void {
    this.#hangUp();
    this.state = 'lost';
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] ?? 0;
    // Jitter, so that a whole room of phones does not come back in the same instant.
    this.#after(wait * (0.75 + Math.random() / 2), () => this.#open());
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
