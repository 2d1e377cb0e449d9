import { account } from '../../api/account.svelte';
import { api, bearer, call, type Schema } from '../../api/client';
import { Live, type Connection } from '../../api/live.svelte';
import { untilAnswered } from '../../api/retry';
import { keepSeats, tokensFor } from '../../game/seats';
import { randomKey } from '../../lib/random';
import { stored } from '../../lib/storage.svelte';

export type Invitation = Schema<'Invitation'>;
type Join = Schema<'Join'>;

/** Well within the 90 seconds for which the lobby lists a challenge without word from its host. */
const STILL_WAITING_MS = 25_000;

/** The last request to join, stored before it is sent: if its answer is lost, the same request gets the same seat. */
const attempt = stored<{ id: string; body: Join } | null>('joining', null);

async function sendJoin(id: string, body: Join): Promise<Invitation> {
  const { token, invitation } = await untilAnswered((signal) =>
    call(api.POST('/api/invitations/{id}/join', { params: { path: { id } }, body, signal })),
  );
  keepSeats(id, [token], account.member !== null);
  attempt.value = null;
  return invitation;
}

export async function fetchInvitation(id: string): Promise<Invitation> {
  const [token] = tokensFor(id);
  const invitation = await call(api.GET('/api/invitations/{id}', { params: { path: { id } }, headers: bearer(token) }));
  if (token || invitation.status === 'open' || attempt.value?.id !== id) return invitation;
  return sendJoin(id, attempt.value.body).catch(() => invitation);
}

/** An invitation as its host or its guest follows it, until it becomes a game. */
export class Meeting {
  invitation: Invitation;
  #live: Live<Invitation>;
  readonly #reminder: ReturnType<typeof setInterval>;

  constructor(invitation: Invitation) {
    this.invitation = $state.raw(invitation);
    this.#live = $state.raw(this.#listen());
    this.#reminder = setInterval(() => this.#stayListed(), STILL_WAITING_MS);
    this.#stayListed();
  }

  get connection(): Connection {
    return this.#live.state;
  }

  async join(fields: Omit<Join, 'secret'>): Promise<void> {
    const { id } = this.invitation;
    const body = { ...fields, secret: attempt.value?.id === id ? attempt.value.body.secret : randomKey() };
    attempt.value = { id, body };
    // The onlooker's socket would report the seat as taken before the answer says by whom.
    this.#live.close();
    try {
      this.invitation = await sendJoin(id, body);
    } finally {
      this.#live = this.#listen();
    }
  }

  async command(body: Schema<'InvitationCommand'>): Promise<void> {
    const { id } = this.invitation;
    const options = { params: { path: { id } }, headers: bearer(tokensFor(id)[0]), body };
    this.#show(await call(api.POST('/api/invitations/{id}/commands', options)));
  }

  close(): void {
    clearInterval(this.#reminder);
    this.#live.close();
  }

  #stayListed(): void {
    const { open, status, you } = this.invitation;
    if (open && you && status === 'open') this.command({ type: 'wait' }).catch(() => {});
  }

  #listen(): Live<Invitation> {
    const { id } = this.invitation;
    return new Live(`/api/invitations/${id}/live`, { token: tokensFor(id)[0], onmessage: (next) => this.#show(next) });
  }

  #show(next: Invitation): void {
    if (next.seq >= this.invitation.seq) this.invitation = next;
  }
}
