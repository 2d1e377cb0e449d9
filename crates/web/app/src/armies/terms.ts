import type { Schema } from '../api/client';

/** The terms that a form offers. On `far-side` they are pure, with the narrower army against the last file. */
export type WarChoice = 'fair' | 'pure' | 'far-side';

export function termsFor(choice: WarChoice): Schema<'TermsChoice'> {
  if (choice === 'far-side') return { white: { far_side: true }, black: { far_side: true } };
  return choice === 'fair' ? 'fair-or-pure' : 'pure';
}

/** The choice that led to a board. */
export function choiceBehind({ armies }: Schema<'Description'>, isFair: boolean): WarChoice {
  if (isFair) return 'fair';
  return armies.white.terms.far_side || armies.black.terms.far_side ? 'far-side' : 'pure';
}
