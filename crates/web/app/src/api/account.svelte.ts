import { stored } from '../lib/storage.svelte';
import { router } from '../routing/router.svelte';
import { withWords } from '../words/catalogue';
import { api, call, type Schema } from './client';

export type Member = Schema<'Member'>;
export type Policy = Schema<'Policy'>;

/** The hall's last answer. It spares the header a flicker, and tells other tabs of a sign-in. It grants nothing. */
const known = stored<Schema<'Account'>>('account', {
  member: null,
  club: null,
  chat: true,
  policy: { registration: true, games: 'anyone', events: 'anyone', classes: 'admins', chat: true },
});

/** Who is signed in, and what the hall allows. */
class Account {
  /** Settles once the hall has been asked, whether or not it answered. A failure needs words, so they come first. */
  readonly ready = withWords(undefined)
    .then(() => this.refresh())
    .catch(() => {});

  get member(): Member | null {
    return known.value.member;
  }

  get club(): string | null {
    return known.value.club;
  }

  get policy(): Policy {
    return known.value.policy;
  }

  get isChatOff(): boolean {
    return known.value.chat === false;
  }

  get mayCoach(): boolean {
    return this.member !== null && (this.member.admin || this.policy.classes !== 'admins');
  }

  async refresh(): Promise<void> {
    known.value = await call(api.GET('/api/account'));
  }
}

export const account = new Account();

export function profileLink(name: string): string {
  return `/members/${encodeURIComponent(name)}`;
}

/** The form that challenges a member. */
export function challengeTo(name: string): string {
  return `/play/friend?to=${encodeURIComponent(name)}`;
}

/** The sign-in page, which leads back to this one. */
export function signInLink(): string {
  // In the fragment, since an invitation's code must reach no log.
  return `/sign-in#${encodeURIComponent(router.href)}`;
}
