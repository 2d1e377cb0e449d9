import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, dragMove, expectAccessible, expectSquare, PHONE, place, see, useHall } from './harness';

const hall = useHall();

/** Under 1.9: the king can pave the wall on b2 for any piece, and the gold is on c3. */
const WALLED = '/maze/board?rules=1.9&title=Walled&board=eeee-eege-ewel-eeae';

async function bestRoute(day = 'today') {
  const { puzzle } = await (await fetch(`${hall.url}/api/mazes/daily/${day}`)).json();
  const body = JSON.stringify({ maze: puzzle.maze, reveal: 'route' });
  return (await (await fetch(`${hall.url}/api/mazes/solve`, { method: 'POST', body })).json()).route;
}

const capital = (text) => text[0].toUpperCase() + text.slice(1);
const tapTarget = (page: Page, square: string) =>
  place(page, square)
    .and(page.getByLabel(/target|move here/))
    .click();
const seeTurns = (page: Page, count: number) => see(page, new RegExp(`^${count} turns?$`));

/** Plays any turn of any version as a person would, after so many turns have been played. */
async function play(page: Page, turn, played: number) {
  const square = turn.to ?? turn.clears[0];
  const name = turn.combo ? `^${turn.words.split(':')[0]} play` : `^${capital(turn.piece)}, (?!not now|…)`;
  await button(page, new RegExp(name)).click();
  const moved = page.getByText(new RegExp(`^${played + 1} turns?$`));
  await moved
    .or(place(page, square).and(page.getByLabel(/target|move here/)))
    .first()
    .waitFor();
  if (await moved.isVisible()) return;
  await tapTarget(page, square);
  if (await page.getByRole('dialog').isVisible()) await button(page, capital(turn.words)).click();
  await seeTurns(page, played + 1);
}

test('a newcomer solves the daily puzzle, signs the leaderboard and gets a text to share', async () => {
  const [page, route] = [await hall.visit('/', PHONE), await bestRoute()];
  await page
    .getByRole('main')
    .getByRole('link', { name: /Mazechess/ })
    .click();
  await see(page, `Par ${route.length}`);
  await see(page, /The next puzzle comes in/);
  await expectAccessible(page);

  for (const [played, turn] of route.entries()) await play(page, turn, played);
  await see(page, `Solved in ${route.length} turns: par`);
  await see(page, 'Streak: 1 day');
  await page.getByLabel('Your name').fill('Player <b>One');
  await button(page, 'Save').click();
  await page.getByRole('row', { name: `1 Player <b>One you ${route.length}` }).waitFor();
  const shared = await page.getByLabel('Your result, to share').innerText();
  expect(shared).toContain(`${route.length} turns, par ${route.length}`);
  expect(shared.replace(/http.*/, '')).not.toMatch(/[a-h]\d|king|knight|rook|bishop/i);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Archive' }).click();
  await see(page, `${route.length} turns: par`);
  await expectAccessible(page);
});

test('a combo is played from a link, and a slip costs nothing', async () => {
  const page = await hall.visit(WALLED);
  await button(page, 'King, place +1').click();
  await tapTarget(page, 'b1');
  await button(page, 'Rook, place +1').click();
  await button(page, /^King's Highway play/).waitFor();
  await place(page, 'b1').click();
  await place(page, 'b2').click();
  await see(page, 'The king cannot land on b2, which is a wall.');
  await seeTurns(page, 3);

  await button(page, /^King's Highway play/).click();
  await tapTarget(page, 'b2');
  await button(page, "King's Highway: king to b2, clearing b2").click();
  await expectSquare(page, 'b2, white king');
  await button(page, /^King's Highway played/).waitFor();
  await button(page, 'Undo').click();
  await expectSquare(page, 'b2, wall');
  await button(page, 'Redo').click();

  await dragMove(page, 'b2', 'c3');
  await see(page, '0 gold left');
  await tapTarget(page, 'd4');
  await see(page, /Solved in 6 turns: \d over par/);
  await button(page, 'Show the best route').click();
  await see(page, /A best route: \d turns/);
  await expect.poll(() => place(page, 'd4').getAttribute('aria-label'), { timeout: 30_000 }).toMatch(/white/);
  await expectAccessible(page);
});

test('play outlasts a tunnel, and a hint marks the result', async () => {
  const [page, route] = [await hall.visit('/maze'), await bestRoute()];
  await button(page, 'Hint').click();
  await button(page, 'Show me').click();
  await see(page, `Hint: ${route[0].words}.`);

  hall.wifi(page).cut();
  await button(page, 'Play it').click();
  await see(page, 'No connection. Your turns are kept');
  await seeTurns(page, 1);
  hall.wifi(page).restore();
  await play(page, route[1], 1);

  await page.reload();
  await seeTurns(page, 2);
  for (const [played, turn] of route.entries()) if (played >= 2) await play(page, turn, played);
  await page.getByRole('row', { name: /Anonymous you with help/ }).waitFor();
});

test('a puzzle that midnight interrupts is still there', async () => {
  const { today } = await (await fetch(`${hall.url}/api/mazes/daily/today`)).json();
  const yesterday = new Date(Date.parse(today) - 86_400_000).toISOString().slice(0, 10);
  const [route, page] = [await bestRoute(yesterday), await hall.visit('/')];
  const lastNight = { ...(await (await fetch(`${hall.url}/api/mazes/daily/${yesterday}`)).json()), today: yesterday };
  await page.route('**/api/mazes/daily/today', (request) => request.fulfill({ json: lastNight }), { times: 1 });
  await page.goto('/maze');
  await play(page, route[0], 0);

  await page.reload();
  await see(page, 'This is an earlier puzzle.');
  await seeTurns(page, 1);
  await button(page, "Go to today's").click();
  await seeTurns(page, 0);
});

test('the editor shows par while painting, and its link holds the board', async () => {
  const page = await hall.visit('/maze/editor', PHONE);
  await see(page, 'Par 1');
  await button(page, 'Lava').click();
  for (const square of ['g7', 'g8', 'h7']) await place(page, square).click();
  await see(page, 'Par 4');
  for (const square of ['f7', 'g6']) await place(page, square).click();
  await see(page, 'No way through');
  await button(page, 'Gold').click();
  await place(page, 'c3').click();
  await see(page, 'This version of the rules has no gold');
  for (const why of [/shared yet. This version of the rules has no gold/, /shared yet. There is no way/]) {
    await button(page, 'Share').click();
    await see(page, why);
    await button(page, 'Close').click();
    await button(page, 'Undo').click();
  }
  await expectAccessible(page);

  await button(page, 'Share').click();
  const friend = await hall.visit(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expectSquare(friend, 'f7, lava');
  await see(friend, /^Par \d/);
});

test('practice is by version and difficulty, and a reload keeps the puzzle', async () => {
  const page = await hall.visit('/maze/practice', PHONE);
  await page.getByLabel('Version of the rules').selectOption('1.1');
  await page.getByRole('radio', { name: 'Medium' }).check();
  await button(page, 'Start').click();
  await see(page, 'Mazechess 1.1, medium');
  await button(page, 'Hint').click();
  await button(page, 'Play it').click();
  await page.reload();
  await seeTurns(page, 1);
  await expectAccessible(page);
});

async function solve(page: Page, maze: string) {
  const body = JSON.stringify({ maze, reveal: 'route' });
  const { route } = await (await fetch(`${hall.url}/api/mazes/solve`, { method: 'POST', body })).json();
  for (const [played, turn] of route.entries()) await play(page, turn, played);
  await see(page, `Solved in ${route.length} turns: par`);
}

test('a pack gives stars for par and keeps them, and a worksheet has its answers', async () => {
  const page = await hall.visit('/maze/packs', PHONE);
  const first = page.getByRole('link', { name: /^Maze 1/ }).first();
  await first.click();
  await solve(
    page,
    (await (await fetch(`${hall.url}/api/mazes/practice?rules=1.1&difficulty=easy&seed=1`)).json()).maze,
  );
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Next puzzle' }).click();
  await see(page, 'Pack 1, maze 2');
  await page.getByRole('link', { name: 'Packs' }).click();
  await see(page, '3 of 27 stars');

  await page.getByRole('link', { name: 'Practice' }).click();
  await page.getByRole('link', { name: 'Worksheet to print' }).click();
  const answers = page.getByRole('region', { name: 'Answers' }).getByRole('figure');
  await answers.first().waitFor();
  const steps = (await answers.locator('figcaption').allInnerTexts()).map((text) => text.split(';').length);
  expect(await page.getByText(/Par \d+/).allInnerTexts()).toEqual(steps.map((par, at) => `${at + 1}. Par ${par}`));
  expect(steps).toHaveLength(4);
});

test('a room races through one maze, across a restart and a dropped link, and the wall shows the table', async () => {
  const wall = await hall.visit('/maze/practice');
  await button(wall, 'Set up a race').click();
  await button(wall, 'Start the race').waitFor();
  const path = new URL(wall.url()).pathname.replace('/projector', '');
  const [ada, bo] = [await hall.visit(path, PHONE), await hall.visit(path, PHONE)];
  for (const [page, name] of [
    [ada, 'Ada'],
    [bo, 'Bo'],
  ] as const) {
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Join the race').click();
    await see(wall, name);
    await see(page, 'You are in');
  }
  hall.wifi(ada).cut();
  await hall.restart();
  await button(wall, 'Start the race').click();
  await seeTurns(bo, 0);
  hall.wifi(ada).restore();
  await ada.reload();
  const { puzzle } = await (await fetch(`${hall.url}/api${path.replace('maze/race', 'mazes/races')}`)).json();
  await solve(bo, puzzle.maze);
  await wall.getByRole('row', { name: `1 Bo ${puzzle.par}` }).waitFor();
  await solve(ada, puzzle.maze);
  await wall.getByRole('row', { name: `2 Ada ${puzzle.par}` }).waitFor();
  await ada.getByRole('row', { name: '2 Ada you' }).waitFor();
  await expectAccessible(wall);
  await expectAccessible(ada);
});
