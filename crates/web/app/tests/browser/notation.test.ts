import { expect, test } from 'vitest';
import { choose, moveList, play, start } from './games';
import { button, expectSquare, PHONE, photograph, place, see, useHall } from './harness';

const hall = useHall();

test('xiangqi has Red, its own moves, and algebraic ones for whoever asks', async () => {
  const page = await hall.visit('/play/screen?game=xiangqi', PHONE);
  await page.getByLabel('Red’s name').waitFor();
  await choose(page, 'Pieces for xiangqi, shogi and Jungle', 'Traditional');
  await start(page);
  await play([page], 'h3 e3', 'h10 g8');
  expect(await place(page, 'e3').getAttribute('aria-label')).toBe('file 5, row 3, red cannon, red palace');
  expect(await moveList(page)).toEqual(['C2=5', 'H8+7']);
  await place(page, 'b1').tap();
  await place(page, 'd2').tap();
  await see(page, 'Not allowed: the elephant on file 7, row 1 is in the way.');
  expect(await page.getByText(/^Rank \d/).count()).toBe(0);
  await button(page, 'More').click();
  await choose(page, 'Notation', 'Algebraic');
  await page.keyboard.press('Escape');
  await expect.poll(() => moveList(page)).toEqual(['Che3', 'Ng8']);
  await expectSquare(page, 'e3, red cannon, red palace');
});

test('a reader of Japanese gets shogi in characters, and its KIF opens again', async () => {
  const page = await hall.visit('/play/screen?game=shogi', { ...PHONE, locale: 'ja-JP' });
  await button(page, '対局開始').click();
  const moves = page.getByRole('list', { name: '棋譜' });
  for (const [index, move] of ['c3 c4', 'c7 c6', 'c4 c5', 'c6 c5'].entries()) {
    for (const square of move.split(' ')) await place(page, square).click();
    await moves.getByRole('button').nth(index).waitFor();
  }
  expect(await moves.getByRole('button').allInnerTexts()).toEqual(['☗７六歩', '☖７四歩', '☗７五歩', '☖同歩']);
  expect(await moves.locator('.number').allInnerTexts()).toEqual(['1', '2', '3', '4']);
  await photograph(page);
  await button(page, 'その他').click();
  const link = await page.getByRole('link', { name: 'KIFをダウンロード' }).getAttribute('href');
  const kif = await (await fetch(`${hall.url}${link}`)).text();
  await page.goto('/pgn');
  await page.getByRole('textbox').fill(kif);
  await button(page, '開く').click();
  await see(page, '☖同歩');
});
