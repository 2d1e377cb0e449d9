import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { atTheBoard, choose, moveList, start } from './games';
import { button, expectAccessible, expectSquare, PHONE, place, see, tapMove, useHall } from './harness';

const hall = useHall();

const notation = (page: Page) => page.getByRole('group', { name: 'Moves' });
const written = async (page: Page) => (await notation(page).getByRole('button').allInnerTexts()).join(' ');

async function exported(page: Page): Promise<string> {
  await button(page, 'Export and more').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download PGN').click()]);
  await button(page, 'Close').click();
  return readFileSync(await file.path(), 'utf8');
}

test('a game against the bot is reviewed, and its blunder is marked with a better move', async () => {
  const page = await hall.visit('/', PHONE);
  await page.getByRole('link', { name: 'Play the bot' }).click();
  await choose(page, 'Level', /^8/);
  await start(page);
  // Whatever the bot has played, the bishop is lost on a6.
  await tapMove(page, 'e2', 'e3');
  await expect.poll(() => moveList(page)).toHaveLength(2);
  await tapMove(page, 'f1', 'a6');
  await expect.poll(() => moveList(page)).toHaveLength(4);
  await button(page, 'Resign').click();
  await button(page.getByRole('dialog'), 'Resign').click();
  await page.getByRole('link', { name: 'Review the game' }).click();

  const review = page.getByRole('region', { name: 'Review' });
  await button(review, /White’s next (blunder|mistake)/).click();
  await see(page, /2\. Ba6 is a (blunder|mistake)/);
  await page.locator('[data-judgement]').waitFor();
  await expectAccessible(page);
  await button(page, /was better/).click();
  await expectSquare(page, 'a6');
  await page.getByRole('slider', { name: 'Evaluation graph' }).fill('4');
  await see(page.getByRole('region', { name: 'Engine' }), /Black is (better|winning)/);
  expect(await exported(page)).toMatch(/2\. Ba6 \$[24] \{ (Blunder|Mistake)\. \} \(2\. [^]*0-1/);
});

test('variations are added, promoted, commented on and deleted, and outlast a reload', async () => {
  const page = await hall.visit('/');
  await page.getByRole('link', { name: /^Analysis board/ }).click();
  await tapMove(page, 'e2', 'e4');
  await tapMove(page, 'e7', 'e5');
  await tapMove(page, 'g1', 'f3');
  await button(notation(page), '1. e4').click();
  await tapMove(page, 'c7', 'c5');
  expect(await written(page)).toBe('1. e4 e5 1… c5 2. Nf3');

  await button(page, 'Promote this variation').click();
  await button(page, 'Comment on this move').click();
  await choose(page, 'Mark', '!?');
  await page.getByLabel('Comment', { exact: true }).fill('<b>Sharp}');
  await button(page, 'Done').click();
  await page.reload();
  await see(page, '<b>Sharp}');
  await page.getByRole('gridcell', { name: 'c5, black pawn' }).waitFor();
  expect(await exported(page)).toContain('1. e4 c5 $5 { <b>Sharp) } (1... e5 2. Nf3) *');

  await button(notation(page), '1… e5').click();
  await button(page, 'Delete from here').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect.poll(() => written(page)).toBe('1. e4 c5!?');
  await page.getByRole('list', { name: 'Best lines' }).getByRole('listitem').nth(2).waitFor();
  await expectAccessible(page);
});

test('a shogi position is set up with a piece in hand, and the engine finds the mate by a drop', async () => {
  const page = await hall.visit('/analysis', PHONE);
  await page.getByRole('link', { name: 'Set up' }).click();
  await choose(page, 'Game', 'Shogi');
  await expect.poll(() => place(page, 'a1').getAttribute('aria-label')).toBe('9i, sente lance');
  await button(page, 'Clear').click();
  await see(page, 'White needs exactly one king');
  for (const [piece, square] of Object.entries({ 'sente king': 'e1', 'gote king': 'e9', 'sente pawn': 'e7' })) {
    await button(page, piece).click();
    await place(page, square).click();
  }
  await button(page, /^sente gold/).click();
  await button(page, 'Add to the hand').click();
  expect(await page.getByLabel('FEN').inputValue()).toBe('4k4/9/4P4/9/9/9/9/9/4K4[G] w - - 0 1');
  await expectAccessible(page);

  await button(page, 'Analyse').click();
  await see(page, 'Sente wins in 1');
  await page.locator('[data-arrow="e8e8"]').waitFor();
  await button(page.getByRole('list', { name: 'Best lines' }), '1. G*5b').click();
  await see(page, 'Sente wins by checkmate');
});

test('an uneven match-up starts on fair terms, and the pure ones are one tap away with their odds', async () => {
  const page = await hall.visit('/play/bot?army=shatranj&enemy=chess');
  await see(page, /Chess plays without its/);
  await choose(page, 'Terms', /^Pure terms/);
  await see(page, 'This is no real game: Chess wins nearly every time.');
  await choose(page, 'Terms', /^Fair terms/);
  await start(page);
  expect(await page.getByLabel(/^\w+, black/).count()).toBeLessThan(16);
});

test('the editor measures an army, and a game starts on the terms that it finds', async () => {
  const page = await hall.visit('/armies/shatranj');
  await button(page, 'Copy and edit').click();
  await page.getByLabel('The army’s name').fill('Old guard');
  await choose(page, 'Games', /^10/);
  await button(page, 'Let the bot play them').click();
  await page.getByRole('progressbar').waitFor();
  await see(page, /Old guard scores \d+% in 10 games/);
  await button(page, 'Play the bot on these terms').waitFor({ timeout: 240_000 });
  await expectAccessible(page);
  await button(page, 'Play the bot on these terms').click();
  await atTheBoard(page);
  const count = (side: string) => page.getByLabel(new RegExp(`^\\w+, ${side}`)).count();
  expect([await count('white'), await count('black')]).not.toEqual([16, 16]);
}, 300_000);
