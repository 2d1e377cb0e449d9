// Balance tests take minutes, so this device remembers the latest, finished or not.
import type { Schema } from '../../api/client';
import type { Tally } from '../../armies/balance';
import type { Picked } from '../../armies/catalogue';
import { shelf } from '../../person/shelf';

const MOST_KEPT = 20;

interface BalanceTest {
  /** The army's rules, from `rulesOf`. */
  army: string;
  enemy: Picked;
  games: number;
  progress: Schema<'DuelProgress'>;
}

const tests = shelf<BalanceTest>('balance-tests');

/** An army without its names, pictures and terms, which change no duel. */
export function rulesOf({ choice }: Pick<Picked, 'choice'>): string {
  if (typeof choice === 'string') return choice;
  return choice.toml.replace(/\n\[\[fair_terms]].*/s, '').replace(/^(name|title|about|origin|art) = .*\n/gm, '');
}

/** A report without `fair`, as release 0.1 stored them, is shown but cannot be continued. */
export function canGoOn({ report }: Schema<'DuelProgress'>): boolean {
  return 'fair' in report;
}

/** What a finished duel against a built-in army has found, as an army's file keeps it. */
export function fairTermsIn({ left, report }: Schema<'DuelProgress'>, enemy: Picked): Schema<'FairTerms'> | undefined {
  const { fair, nodes, score } = report;
  if (left > 0 || !fair || typeof enemy.choice !== 'string') return undefined;
  const measured = ({ wins, draws, losses }: Tally): Schema<'Measurement'>[] => [{ nodes, wins, draws, losses }];
  return { against: enemy.choice, own: fair.own, enemy: fair.enemy, pure: measured(score), fair: measured(fair.score) };
}

/** The same for all of an army's duels, the latest first. */
export function fairTermsFound(army: Pick<Picked, 'choice'>): Schema<'FairTerms'>[] {
  const own = tests.items.filter(({ value }) => value.army === rulesOf(army));
  return own.flatMap(({ value }) => fairTermsIn(value.progress, value.enemy) ?? []);
}

/** One entry for each enemy. The first that was found takes the place of any other. */
export function withTerms(kept: Schema<'FairTerms'>[] = [], found: Schema<'FairTerms'>[]): Schema<'FairTerms'>[] {
  return [...found, ...kept]
    .filter((terms, index, all) => all.findIndex(({ against }) => against === terms.against) === index)
    .sort((one, other) => one.against.localeCompare(other.against));
}

function find(army: Picked, enemy: Picked, games: number): { id: string; value: BalanceTest } | undefined {
  const ours = rulesOf(army);
  const theirs = rulesOf(enemy);
  return tests.items.find(
    ({ value }) => value.army === ours && rulesOf(value.enemy) === theirs && value.games === games,
  );
}

export function latestTest(army: Picked): BalanceTest | undefined {
  const rules = rulesOf(army);
  return tests.items.find(({ value }) => value.army === rules)?.value;
}

export function progressOf(army: Picked, enemy: Picked, games: number): Schema<'DuelProgress'> | undefined {
  return find(army, enemy, games)?.value.progress;
}

export function keepProgress(army: Picked, enemy: Picked, games: number, progress: Schema<'DuelProgress'>): void {
  const test = { army: rulesOf(army), enemy, games, progress };
  const earlier = find(army, enemy, games);
  if (earlier) tests.put(earlier.id, test);
  else tests.add(test);
  for (const { id } of tests.items.slice(MOST_KEPT)) tests.remove(id);
}
