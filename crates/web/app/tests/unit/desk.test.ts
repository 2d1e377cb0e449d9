import { expect, test } from 'vitest';
import { merged } from '../../src/features/events/setup/merge';
import { distinctNames, matches } from '../../src/lib/names';

test('a name is found however a keyboard spells it', () => {
  const found = {
    'Seán O’Brien': ["o'brien", 'obrien', 'o brien', 'OʼBri', 'sean'],
    "D'Arcy": ['d’arcy'],
    'Łukasz Wałęsa': ['lukasz', 'walesa', 'łuk'],
    'Søren Strauß': ['soren', 'strauss'],
    'Đorđe Yıldız': ['dorde', 'yildiz'],
    'Anne-Marie': ['annemarie', 'anne marie'],
    'Пётр 王小明': ['петр', '小明'],
  };
  for (const [name, ways] of Object.entries(found))
    for (const way of ways) expect(matches(name, way), `${way} in ${name}`).toBe(true);
  for (const way of ['ed', 'annf', 'deed', '王']) expect(matches('Anne Dee', way), way).toBe(false);
});

test('edits of the set-up are carried over to settings that changed meanwhile', () => {
  const base = { name: 'Open', venue: '', tiebreaks: ['BH'], rounds: [{ minutes: 30 }, { minutes: 30 }] };
  const theirs = { ...base, name: 'Cup', venue: 'Gym', rounds: [{ minutes: 30 }, { minutes: 30, starts: 7 }] };
  const mine = { ...base, venue: 'Hall', tiebreaks: [], rounds: [{ minutes: 30 }, { minutes: 5 }, { minutes: 3 }] };
  expect(merged(base, mine, theirs)).toEqual({
    name: 'Cup',
    venue: 'Hall',
    tiebreaks: [],
    rounds: [{ minutes: 30 }, { minutes: 5, starts: 7 }, { minutes: 3 }],
  });
  expect(merged(base, { ...base, rounds: [{ minutes: 30 }] }, theirs).rounds).toEqual([{ minutes: 30 }]);
});

test('namesakes are told apart by their clubs, or else by their numbers', () => {
  const players = [
    ['Ann Lee', 'North'],
    ['Lee, Ann', 'South'],
    ['ann lee', 'south'],
    ['Ann Lée', ''],
    ['Bo Chan', 'North'],
  ].map(([name, club], index) => ({ no: index + 1, name, club }));
  expect([...distinctNames(players).values()]).toEqual([
    'Ann Lee (North)',
    'Lee, Ann (#2)',
    'ann lee (#3)',
    'Ann Lée (#4)',
    'Bo Chan',
  ]);
});
