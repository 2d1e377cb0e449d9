import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { choose, moveList, play, secondsShown, start, truth } from './games';
import { button, expectAccessible, expectSquare, PHONE, place, see, tapMove, useHall } from './harness';

const hall = useHall();

test('a game on one screen is played and replayed with the keyboard alone', async () => {
  const page = await hall.visit('/play/screen');
  await start(page);
  await place(page, 'a1').focus();
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys('ArrowUp', 'End', 'ArrowLeft', 'ArrowLeft', 'Enter');
  await see(page, 'White pawn selected. Moves: f3, f4.');
  await keys('ArrowUp', 'Enter');
  await see(page, 'White pawn f2 to f3.');
  for (const [from, to] of [
    ['e7', 'e5'],
    ['g2', 'g4'],
    ['d8', 'h4'],
  ]) {
    await expect.poll(() => place(page, from).getAttribute('class')).toContain('active');
    await keys(...from, 'Enter');
    await place(page, to).and(page.getByLabel('move here')).waitFor();
    await keys(...to, ' ');
  }
  await see(page, 'Black queen d8 to h4, check.');
  await see(page, 'Black won');

  await keys('Tab', 'Home', 'ArrowRight');
  await expectSquare(page, 'e7, black pawn');
  await expectSquare(page, 'f3, white pawn');
  await keys('f');
  await expect.poll(() => page.getByRole('gridcell').first().getAttribute('data-place')).toBe('h1');
});

test('with a manual press the mover’s time runs on until the clock is pressed', async () => {
  const page = await hall.visit('/play/screen', PHONE);
  await choose(page, 'Clock', 'Custom');
  await page.getByLabel('Different times').check();
  await page.getByRole('group', { name: 'Black', exact: true }).getByLabel('Minutes').fill('20');
  await page.getByText('More options').click();
  await page.getByLabel('Press the clock by hand').check();
  await start(page);
  expect([await secondsShown(page, 'White'), await secondsShown(page, 'Black')]).toEqual([600, 1200]);

  const running = async () => (await truth(hall, page)).clock.running;
  await play([page], 'e2 e4', 'e7 e5', 'g1 f3');
  expect(await running()).toBe('white');
  await button(page, 'Press clock').click();
  await expect.poll(running).toBe('black');
  await button(page, 'Take back').click();
  await expectSquare(page, 'g1, white knight');
});

test('on one screen the side that is not on move can claim and resign', async () => {
  const page = await hall.visit('/play/screen');
  await start(page);
  await play([page], 'e2 e4', 'e7 e5');
  await button(page, 'More').click();
  await button(page, 'Claim a draw').click();
  await choose(page, 'Who claims', 'Black');
  await button(page, 'Claim now').click();
  await see(page, /has occurred once/);
  await button(page, 'Resign').click();
  await button(page, 'Black resigns').click();
  await see(page, 'Black resigned');
});

test('the bot answers, and the game is still there after a reload', async () => {
  const page = await hall.visit('/', PHONE);
  await page.getByRole('link', { name: 'Play the bot' }).click();
  await choose(page, 'Level', /^1/);
  await start(page);
  await tapMove(page, 'e2', 'e4');
  await expect.poll(() => moveList(page)).toHaveLength(2);
  await page.goto('/');
  await page.getByRole('link', { name: 'Your move' }).click();
  await button(page, 'Resign').click();
  await page.getByRole('dialog').waitFor();
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Resign').click();
  await see(page, 'You lost');
});

test('the bot is chosen by a rating between its levels, which is remembered', async () => {
  const page = await hall.visit('/play/bot', PHONE);
  const slider = page.getByRole('slider');
  const level = (name: RegExp) => page.getByRole('group', { name: 'Level' }).getByRole('radio', { name });
  await slider.press('End');
  await expect.poll(() => level(/^8/).isChecked()).toBe(true);
  await slider.press('Home');
  await slider.press('ArrowRight');
  await see(page, 'Rating: about 150');
  expect(await page.getByRole('group', { name: 'Level' }).getByRole('radio', { checked: true }).count()).toBe(0);
  await expectAccessible(page);
  await start(page);
  await see(page.locator('[data-player=black]'), '150');
  await page.goto('/play/bot');
  await see(page, 'Rating: about 150');
  await choose(page, 'Level', /^1/);
  await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(150);
});

test('a PGN is stepped through with its variations, and a bad game is named', async () => {
  const page = await hall.visit('/pgn');
  const text =
    '[White "Müller"]\r\n\r\n1. e4 {best by test} e5 (1... c5 2. Nf3) 2. Qh5?! *\r\n\r\n[White "B"]\r\n\r\n1. e5 *';
  await page
    .getByLabel('Pick a file')
    .setInputFiles({ name: 'a.pgn', mimeType: 'text/plain', buffer: Buffer.from(text, 'latin1') });
  await see(page.getByRole('alert'), /game 2.*e5/i);
  await page.getByRole('link', { name: 'Müller' }).click();
  await see(page, 'best by test');
  await button(page, 'Go to the last move').click();
  await expectSquare(page, 'h5, white queen');
  await button(page, /c5/).click();
  await button(page, 'Next move').click();
  await expectSquare(page, 'f3, white knight');
  await expectSquare(page, 'e5');
  await expectAccessible(page);
});

async function scriptsAndStyles(page: Page) {
  await page.locator('.showpiece .piece path').first().waitFor();
  await page.waitForLoadState('networkidle');
  return page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => /\.(js|css)$/.test(name))
      .map(({ name, encodedBodySize, transferSize, startTime }) => ({
        name,
        size: encodedBodySize,
        isFetched: transferSize > 0,
        isAwaited: startTime < performance.getEntriesByName('usable')[0].startTime,
      })),
  );
}

test('the home page waits for at most 100 kB of script and style, and loads no other army’s art and nothing twice', async () => {
  const page = await hall.visit('/healthz');
  await page.addInitScript(() => {
    const note = () => document.querySelector('main a[href="/play/bot"]') && performance.mark('usable');
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await page.goto('/');
  const files = await scriptsAndStyles(page);
  const bytesOf = (some: typeof files) => some.reduce((sum, { size }) => sum + size, 0);
  expect(files.map(({ name }) => /(\w+)Piece-/.exec(name)?.[1]).filter(Boolean)).toEqual(['Chess']);
  expect(bytesOf(files.filter(({ isAwaited }) => isAwaited))).toBeLessThanOrEqual(100_000);
  expect(bytesOf(files)).toBeLessThanOrEqual(120_000);
  expect(files.every(({ isFetched }) => isFetched)).toBe(true);

  await page.reload();
  expect((await scriptsAndStyles(page)).map(({ isFetched }) => isFetched)).toEqual(files.map(() => false));
});
