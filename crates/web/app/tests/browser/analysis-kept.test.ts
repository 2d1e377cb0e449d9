// An analysis is never lost, mixed up with another, or held up for long.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, expectAccessible, expectInSight, see, SMALL_PHONE, tapMove, useHall } from './harness';

const hall = useHall();

const notation = (page: Page) => page.getByRole('group', { name: 'Moves' });
const written = async (page: Page) => (await notation(page).innerText()).replace(/\s+/g, ' ').trim();

async function post(path: string, body: object, headers = {}): Promise<Response> {
  const reply = await fetch(hall.url + path, { method: 'POST', body: JSON.stringify(body), headers });
  if (!reply.ok) throw new Error(await reply.text());
  return reply;
}

async function act(id: string, token: string, action: unknown) {
  const { seq } = await (await fetch(`${hall.url}/api/games/${id}`)).json();
  await post(`/api/games/${id}/actions`, { seq, action }, { authorization: `Bearer ${token}` });
}

async function comment(page: Page, move: string | RegExp, text: string) {
  await button(notation(page), move).click();
  await button(page, 'Comment on this move').click();
  await page.getByLabel('Comment', { exact: true }).fill(text);
  await button(page, 'Done').click();
}

async function paste(page: Page, pgn: string) {
  await page.getByLabel('PGN').fill(pgn);
  await button(page, 'Open').click();
}

async function exported(page: Page): Promise<string> {
  await button(page, 'Export and more').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download PGN').click()]);
  await button(page, 'Close').click();
  return readFileSync(await file.path(), 'utf8').replace(/\s+/g, ' ');
}

test('notes outlast the next move of their game and a second tab, and the game keeps its result', async () => {
  const { id, seats } = await (await post('/api/games', { game: 'chess' })).json();
  await act(id, seats.white, 'e4');
  const page = await hall.visit(`/analysis/${id}`);
  await comment(page, '1. e4', 'Mine');
  await tapMove(page, 'c7', 'c5');
  await act(id, seats.black, 'e5');
  await act(id, seats.white, { type: 'resign' });

  const other = await page.context().newPage();
  await other.goto(`/analysis/${id}`);
  await comment(other, '1… c5', 'Theirs');
  await see(page, 'Theirs');
  await comment(page, '1. e4', 'Still mine');
  await see(other, 'Still mine');
  await button(other, 'Go to the start').click();
  await button(other, 'Go to the last move').click();
  await tapMove(other, 'g1', 'f3');

  await button(notation(other), '1… c5').click();
  await button(other, 'Delete from here').click();
  await expect.poll(() => written(page)).not.toContain('Theirs');
  await button(other, 'Undo the deletion').click();
  await other.reload();
  expect(await exported(other)).toMatch(
    /1\. e4 \{ Still mine \} 1\.\.\. e5 \{ [^}]+ \} \(1\.\.\. e5 2\. Nf3\) \(1\.\.\. c5 \{ Theirs \}\) 0-1/,
  );
  await expectAccessible(other);
});

test('an opened file outlasts a reload, and its games keep their own notes and commands', async () => {
  const page = await hall.visit('/pgn?game=2', SMALL_PHONE);
  const game = (white: string) => `[White "${white}"]\n\n1. e4 { [%eval 0.31] [%cal Rg1f3] Good } e5 *\n\n`;
  await paste(page, game('Ann') + game('Bo'));
  await page.getByRole('link', { name: 'Bo' }).and(page.locator('.panel')).click();
  await comment(page, '1. e4', 'Of Bo');
  await page.locator('[data-arrow="g1f3"].red').waitFor();
  await page.reload();
  await expect.poll(() => written(page)).toBe('1. e4 +0.3 Of Bo 1… e5');
  expect(await exported(page)).toContain('{ [%eval 0.31] [%cal Rg1f3] Of Bo }');
  await page.getByRole('link', { name: 'All games' }).click();
  await page.getByRole('link', { name: 'Ann' }).click();
  await expect.poll(() => written(page)).toBe('1. e4 +0.3 Good 1… e5');

  await page.goto('/analysis/saved');
  await see(page, 'Bo – Black');
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Bo – Black/ }).click();
  await see(page, 'Of Bo');
});

test('what release 0.1 stored opens, and old notes are kept however many come after them', async () => {
  const page = await hall.visit('/');
  const fen = 'rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1';
  const d4 = { side: 'white', san: 'd4', move: 'd2d4', fen, parent: null, comment_before: null, nags: [] };
  // The keys that 0.1 gave the usual start, and the file `1. d4 d5 *`.
  const old = Object.entries({
    '1285043244-3993628432': 'On the board',
    '3394617014-3426453998': 'In a file',
    other: 'Read otherwise',
  });
  const saved = old.map(([key, comment]) => ({ key, nodes: [{ ...d4, comment }] }));
  await page.evaluate((text) => localStorage.setItem('chesshall.analysis.saved', text), JSON.stringify(saved));
  await page.goto('/analysis');
  await see(page, 'On the board');
  await page.evaluate(() => {
    const { value } = JSON.parse(Object.entries(localStorage).filter(([key]) => key.includes('analyses/'))[0][1]);
    for (let copy = 0; copy < 60; copy++) {
      const later = { ...value, padding: 'x'.repeat(40_000), reviewOnly: copy % 2 === 0 };
      localStorage.setItem(`chesshall.analyses/${copy}`, JSON.stringify({ value: later, changed: Date.now() + copy }));
    }
  });
  await page.goto('/pgn');
  await paste(page, '1. d4 d5 *');
  await see(page, 'In a file');
  await page.goto('/pgn');
  await paste(page, '1. d4 *');
  await see(page, 'Read otherwise');

  await page.goto('/analysis/saved');
  await expect.poll(() => button(page, /^Delete/).count()).toBe(3 + 30 + 20);
  await page.goto('/analysis');
  await see(page, 'On the board');
});

test('a review skips only the moves near a rated game, goes on by itself, and fits a small phone', async () => {
  const signUp = async (name: string) => {
    const reply = await post('/api/account', { name, password: 'rook lifts at dawn' });
    return { cookie: reply.headers.getSetCookie()[0].split(';')[0] };
  };
  const terms = { setup: { game: 'chess', clock: { initial: 3600 } }, side: 'white', open: true, rated: true };
  const host = await (await post('/api/invitations', terms, await signUp('Ada'))).json();
  const { id } = host.invitation;
  const join = { code: '', secret: 'the-secret-of-bea' };
  const guest = await (await post(`/api/invitations/${id}/join`, join, await signUp('Bea'))).json();
  const moves = 'e4 e5 Nf3 Nc6 Bc4 Bc5'.split(' ');
  for (const [ply, move] of moves.entries()) await act(id, [host, guest][ply % 2].token, move);

  const page = await hall.visit('/pgn', SMALL_PHONE);
  await paste(page, `${moves.join(' ')} Nxe5! Nxe5 Qh5 Qe7 Qxf7+ $4 { Blunder. } Nxf7 a3 a6 b3 b6 h3 h6 *`);
  await button(page, 'Review').click();
  const review = page.getByRole('region', { name: 'Review' });
  await see(review, /\d+ moves wait/);
  await see(review, /^8 of 18$/);
  await act(id, guest.token, { type: 'resign' });
  await button(review, 'Stop').waitFor({ state: 'detached' });
  expect(await button(page, /^Review/).count()).toBe(0);
  expect(await written(page)).toMatch(/Nxe5! (?!Blunder|Mistake).*Qxf7\+\?+!? \w+\. (?!Blunder)/);

  await button(notation(page), '4. Nxe5!').click();
  await see(page, /was better/);
  await expectInSight(page.getByRole('grid', { name: 'Board' }), button(page, /was better/));
  await expectAccessible(page);
});
