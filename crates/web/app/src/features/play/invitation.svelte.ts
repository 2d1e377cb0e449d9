import { api, bearer, call, type Schema } from '../../api/client';
import { Live, type Connection } from '../../api/live.svelte';
import { untilAnswered } from '../../api/retry';
import type { Square } from '../../board/types';
import { randomKey } from '../../lib/random';
import { stored } from '../../lib/storage.svelte';
import { keepSeats, ownerIf, tokensFor } from '../../person/seats';
import { withdrawChallenges } from '../../person/waits.svelte';
import { ownTokens, readSeated } from './seating';

export type Invitation = Schema<'Invitation'>;
type Join = Schema<'Join'>;

/** The last request to join, stored before it is sent: if its answer is lost, the same request gets the same seat. */
const attempt = stored<{ id: string; body: Join } | null>('joining', null);

async function sendJoin(id: string, body: Join): Promise<Invitation> {
  const { token, owned, invitation } = await untilAnswered((signal) =>
    call(api.POST('/api/invitations/{id}/join', { params: { path: { id } }, body, signal })),
  );
  // The hall withdraws a member's own challenges itself. It cannot know a guest's.
  withdrawChallenges(({ owner }) => !owner);
  keepSeats(id, { tokens: [token], side: invitation.you ?? undefined, owner: await ownerIf(owned) });
  attempt.value = null;
  return invitation;
}

function sendFirstJoin(id: string, fields: Omit<Join, 'secret'>): Promise<Invitation> {
  const body = { ...fields, secret: attempt.value?.id === id ? attempt.value.body.secret : randomKey() };
  attempt.value = { id, body };
  return sendJoin(id, body);
}

export const joinChallenge = (id: string, name?: string): Promise<Invitation> => sendFirstJoin(id, { name });

export const isPending = ({ status }: Invitation): boolean => status === 'open' || status === 'choosing';

/** As this device's seat sees it, while it is pending. After that only the game knows all of a seat's tokens. */
export async function fetchInvitation(id: string): Promise<Invitation> {
  const read = (token?: string): Promise<Invitation> =>
    call(api.GET('/api/invitations/{id}', { params: { path: { id } }, headers: bearer(token) }));
  const seen = await read();
  if (seen.status !== 'open' && attempt.value?.id === id) await sendJoin(id, attempt.value.body).catch(() => {});
  if (seen.status === 'started') await ownTokens('games', id);
  return isPending(seen) ? readSeated('invitations', id, read) : seen;
}

/** An invitation as its host or its guest follows it, until it becomes a game. */
export class Meeting {
  invitation: Invitation;
  #live: Live<Invitation>;
  /** The handicap as it was last tapped here, until the hall has it. */
  #wanted = $state.raw<Square[]>();

  constructor(
    invitation: Invitation,
    private readonly onrevoked: () => void,
  ) {
    this.invitation = $state.raw(invitation);
    this.#live = $state.raw(this.#listen());
  }

  get removed(): Square[] {
    return this.#wanted ?? this.invitation.removed;
  }

  get isProposing(): boolean {
    return this.#wanted !== undefined;
  }

  get connection(): Connection {
    return this.#live.state;
  }

  async join(fields: Omit<Join, 'secret'>): Promise<void> {
    // The onlooker's socket would report the seat as taken before the answer says by whom.
    this.#live.close();
    try {
      this.invitation = await sendFirstJoin(this.invitation.id, fields);
    } finally {
      this.#live = this.#listen();
    }
  }

  async command(body: Schema<'InvitationCommand'>): Promise<void> {
    const { id } = this.invitation;
    const options = { params: { path: { id } }, headers: bearer(tokensFor(id)[0]), body };
    this.#show(await call(api.POST('/api/invitations/{id}/commands', options)));
  }

  /** Sets the handicap. Taps that come faster than the hall answers add up, and are sent in order. */
  async remove(squares: Square[]): Promise<void> {
    const isSending = this.isProposing;
    this.#wanted = squares;
    if (isSending) return;
    try {
      let removed: Square[] | undefined;
      while (removed !== this.#wanted) {
        const { time } = this.invitation;
        removed = this.#wanted;
        await this.command({ type: 'handicap', removed, clock: time?.white, black_clock: time?.black });
      }
    } finally {
      this.#wanted = undefined;
    }
  }

  close(): void {
    this.#live.close();
  }

  #listen(): Live<Invitation> {
    const { id, you } = this.invitation;
    return new Live(`/api/invitations/${id}/live`, {
      token: you && tokensFor(id)[0],
      onmessage: (next) => this.#show(next),
      onrefused: this.onrevoked,
    });
  }

  #show(next: Invitation): void {
    if (next.seq >= this.invitation.seq) this.invitation = next;
  }
}
