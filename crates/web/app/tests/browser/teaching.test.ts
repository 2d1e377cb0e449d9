// A coach and a pupil, from the first star to who solved what.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { choose, play, start } from './games';
import {
  button,
  expectAccessible,
  expectInSight,
  expectSquare,
  LAPTOP,
  PHONE,
  photograph,
  place,
  see,
  tapMove,
  useHall,
} from './harness';

const hall = useHall();
const PASSWORD = 'rook lifts at dawn';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true }).last();
const post = async (path: string, body: object, token?: string) =>
  (
    await fetch(hall.url + path, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: token ? { Authorization: `Bearer ${token}` } : {},
    })
  ).json();

async function signUp(name: string, device, isAdmin = false): Promise<Page> {
  const page = await hall.visit('/', device);
  await page.evaluate(
    (body) => fetch('/api/account', { method: 'POST', body }).then(({ ok }) => ok),
    JSON.stringify({ name, password: PASSWORD }),
  );
  if (isAdmin) hall.command('member', 'admin', name);
  return page;
}

/** A game from the lobby, played by the API. Gives its id. */
async function publicGame(moves: string): Promise<string> {
  const host = await post('/api/invitations', { setup: { game: 'chess' }, side: 'white', open: true });
  const { id } = host.invitation;
  const guest = await post(`/api/invitations/${id}/join`, { code: '', secret: `a secret for ${id}` });
  let { seq } = await (await fetch(`${hall.url}/api/games/${id}`)).json();
  for (const [ply, action] of moves.split(' ').entries()) {
    ({ seq } = await post(`/api/games/${id}/actions`, { seq, action }, [host, guest][ply % 2].token));
  }
  return id;
}

test('the explorer follows the board through the hall’s games and through a coach’s file', async () => {
  await Promise.all(['f3 e5 g4 Qh4', 'f3 e6 g4 Qh4'].map(publicGame));
  const coach = await signUp('Librarian', PHONE, true);
  await coach.goto('/analysis');
  await button(coach, 'Explorer').click();
  const explorer = coach.getByRole('region', { name: 'Explorer' });
  await button(explorer, 'f3').click();
  await expectSquare(coach, 'f3, white pawn');
  await explorer.getByRole('row', { name: 'e6 1 White: 0%. Draws: 0%. Black: 100%.' }).waitFor();
  await expectAccessible(coach);

  await button(explorer, 'Add or remove files').click();
  const games = '[White "Ada"]\n[Black "Bea"]\n\n1. f3 d5 1/2-1/2\n\n[White "Cal"]\n\n1. f3 f3 1-0\n';
  await coach
    .getByLabel('Pick a file')
    .setInputFiles({ name: 'Juniors.pgn', mimeType: '', buffer: Buffer.from(games) });
  await see(coach, 'Games added: 1. Without a result: 0. Unreadable: 1.');
  await coach.keyboard.press('Escape');
  await see(explorer, 'Ada – Bea');
  await button(explorer, 'd5').click();
  await see(explorer, 'No game here went on from this position.');
});

async function tapTo(page: Page, move: string) {
  await tapMove(page, move.slice(0, 2), move.slice(2, 4));
}

/** The move that the hall takes for a solution, among an exercise's offers. */
async function solution(lesson: string, number: number, offered: string[]): Promise<string> {
  for (const move of offered) {
    if ((await post(`/api/lessons/chess/${lesson}/${number}`, { moves: [move] })).score) return move;
  }
  throw new Error('no move solves it');
}

describe.each([
  ['a phone', PHONE, 'Pia'],
  ['a laptop', LAPTOP, 'Lou'],
])('on %s', (_, device, pupilName) => {
  test('a beginner collects stars, mates, plays the pawns, and keeps their progress', async () => {
    const { lessons } = await (await fetch(`${hall.url}/api/lessons/chess`)).json();
    const page = await hall.visit('/', device);
    await link(page, /^Lessons/).click();
    await link(page, 'Begin').click();
    await see(page, /^Move the .* to the star/);
    await expectInSight(place(page, 'a1'), page.getByText(/^Move the .* to the star/));
    await expectAccessible(page);
    await tapTo(page, await solution(lessons[0].id, 1, lessons[0].exercises[0].start.offered));
    await page.getByRole('img', { name: '3 stars of 3' }).waitFor();
    await button(page, 'Next').click();
    await expect.poll(() => page.locator('[data-star]').count()).toBe(2);

    await page.goto('/lessons/chess/mate');
    const { offered } = lessons.find(({ id }) => id === 'mate').exercises[0].start;
    const right = await solution('mate', 1, offered);
    await tapTo(
      page,
      offered.find((move) => move.length === 4 && move.slice(0, 2) !== right.slice(0, 2)),
    );
    await button(page, 'Try again').waitFor();
    await photograph(page);
    await button(page, 'Try again').click();
    await tapTo(page, right);
    await see(page, 'Well done!');

    await page.goto('/lessons/chess/pawns');
    await tapTo(page, 'e2e4');
    await expect.poll(() => page.getByRole('group', { name: 'Moves' }).getByRole('button').count()).toBe(2);
    await link(page, 'All lessons').click();
    await see(link(page, /^Checkmate/), '1 of 5');
    await expectAccessible(page);
  });

  test('a review names the opening and why a move was bad, and sets it again', async () => {
    const id = await publicGame('e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7');
    const page = await hall.visit(`/analysis/${id}?review`, device);
    await page.getByRole('group', { name: 'Turning points' }).getByRole('button', { name: /Nf6/ }).click();
    await see(page, 'It allows Qxf7#, which is checkmate.');
    await see(page, "Bishop's Opening");
    await expectAccessible(page);
    await button(page.getByRole('group', { name: 'Find a better move' }), 'Black').click();
    await tapTo(page, 'a7a6');
    await see(page, 'It allows Qxf7#');
    await button(page, 'Try again').click();
    await tapTo(page, 'g7g6');
    await see(page, 'Well done!');

    const other = await hall.visit(`/analysis/${id}`, device);
    await other.getByRole('group', { name: 'Turning points' }).waitFor();
  });

  test('the projector and a phone follow the coach’s notes and arrows, also through a restart', async () => {
    const coach = await signUp(`Coach of ${pupilName}`, device);
    await coach.goto(`/analysis/${await publicGame('e4 e5 Qh5 Ke7 Qxe5')}`);
    await button(coach, 'Export and more').click();
    await button(coach, 'Save to a study').click();
    await button(coach, 'Save').click();
    await button(coach, 'Present').click();
    const path = new URL(coach.url()).pathname;
    const followers = [await hall.visit(path, PHONE), await hall.visit(`${path}/projector`)];

    await coach.getByRole('group', { name: 'Moves' }).getByRole('button', { name: 'Qh5' }).click();
    await button(coach, 'Comment on this move').click();
    await coach.getByRole('dialog').getByLabel('Comment').fill('What does she attack?');
    await button(coach, 'Done').click();
    await button(coach, 'Draw arrows').click();
    await button(coach, 'Red').click();
    await place(coach, 'e5').click();
    await expectAccessible(coach);
    await button(coach, 'Done').click();
    for (const page of followers) {
      await page.locator('[data-arrow="e5e5"]').waitFor();
      await see(page, 'What does she attack?');
      await expectAccessible(page);
    }
    await coach.reload();
    await see(coach, 'The projector and the phones follow your board.');
    await hall.restart();
    await tapTo(coach, 'b8c6');
    for (const page of followers) await expectSquare(page, 'c6, black knight');

    await button(coach, 'Share').click();
    await photograph(coach);
    const [file] = await Promise.all([coach.waitForEvent('download'), link(coach, 'Download PGN').click()]);
    expect(readFileSync(await file.path(), 'utf8').replace(/\s+/g, ' ')).toMatch(
      /\[%csl Re5\] What does she attack\?.*Nc6/,
    );
  });

  test('a coach makes sign-ins, sets homework from the month’s games, prints it, and sees who solved what', async () => {
    await publicGame('f3 e5 g4 Qh4');
    await hall.restart();
    const found = async () => (await fetch(`${hall.url}/api/puzzles/choice?game=chess&origin=club`)).json();
    await expect.poll(found).toHaveLength(1);
    const coach = await signUp(`Teacher of ${pupilName}`, device, true);
    await coach.goto('/classes');
    await coach.getByLabel('A new class’s name').fill('Juniors');
    await button(coach, 'Create').click();
    await coach.getByLabel('New pupils').fill(`${pupilName}\n${pupilName} Two\n?`);
    await button(coach, 'Make their sign-ins').click();
    const password = await coach.getByRole('region', { name: 'Sign-in cards' }).locator('code').first().innerText();
    await expectAccessible(coach);
    await link(coach.getByRole('main'), 'Classes').click();
    await link(coach, /Juniors/).click();
    await see(coach, password);
    await button(coach, 'Done').click();
    const classId = coach.url().split('/').at(-1);

    await coach.getByRole('tab', { name: 'Homework' }).click();
    await button(coach, 'Set homework').click();
    await coach.getByLabel('From').selectOption('This month’s games');
    await button(coach, 'Add three puzzles').click();
    await see(coach, '1. Puzzle');
    await coach.reload();
    await see(coach, '1. Puzzle');
    await choose(coach, 'Add', 'Lessons');
    await button(coach, 'Knight').click();
    await choose(coach, 'Add', 'Mazes');
    await button(coach, 'Add a maze').click();
    await expectAccessible(coach);
    await button(coach, 'Set this homework').click();
    await link(coach, 'A sheet to print').click();
    const answer = coach.getByRole('region', { name: 'Answers' }).locator('p').nth(1);
    await answer.waitFor();
    await expectAccessible(coach);
    await coach.goBack();
    const [[line]] = await coach.evaluate(async () => (await fetch(`/api${location.pathname}/answers`)).json());

    const pupil = await hall.visit(
      `/classes/card#${new URLSearchParams({ class: classId, name: pupilName, password })}`,
      device,
    );
    await button(pupil, `I am ${pupilName}`).click();
    await see(pupil, /sees the games that you play/);
    await link(pupil, /^Homework, /).click();
    await link(pupil, /^1\. Puzzle/).click();
    await see(pupil, 'From a game of this club.');
    await expectAccessible(pupil);
    for (const ply of line.filter((_, index) => index % 2 === 0)) await tapTo(pupil, ply.move);
    await see(pupil, 'Well done!');
    await link(pupil, 'Back to the homework').click();
    await pupil.getByRole('img', { name: '3 stars of 3' }).waitFor();
    await coach.getByRole('row', { name: new RegExp(`^${pupilName} 3 stars`) }).waitFor();
    await expectAccessible(coach);

    await pupil.goto('/play/bot');
    await choose(pupil, 'You play', 'White');
    await start(pupil);
    await button(pupil, 'Hint').click();
    await see(pupil, /^Try /);
    await play([pupil], 'e2 e4');
    await link(coach, 'Juniors').click();
    await coach.getByRole('tab', { name: 'Games' }).click();
    await link(coach, new RegExp(`^${pupilName}`)).waitFor();
  });
});
