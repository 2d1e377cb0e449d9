import { account } from '../api/account.svelte';
import { bearer } from '../api/client';
import { randomKey } from '../lib/random';
import { stored } from '../lib/storage.svelte';
import type { Parcel } from './outbox.svelte';

const secret = stored('maze-secret', '');
secret.value ||= randomKey();

/** Stands in for an account: the hall knows a guest's mazes, lessons and puzzles by it. */
export const deviceSecret = (): string => secret.value;
export const asSolver = (): Record<string, string> => bearer(secret.value);

/** Whose a parcel is: the member's, or else this device's. */
export function fromSolver(): Pick<Parcel, 'member' | 'token'> {
  const member = account.member?.name;
  return member ? { member } : { token: secret.value };
}
