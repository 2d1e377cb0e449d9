import { expect, test } from 'vitest';
import { choose, play, seatTwo } from './games';
import { button, expectAccessible, expectInSight, expectSquare, PHONE, see, tapMove, useHall } from './harness';

const hall = useHall();

test('a phone has a strip of moves, the material difference, other pieces and a zen mode', async () => {
  const [white, black] = await seatTwo(hall, { game: 'chess', names: { white: 'Ada', black: 'Bo' } });
  await white.setViewportSize(PHONE.viewport);
  await play([white, black], 'e2 e4', 'd7 d5', 'e4 d5', 'd8 d5', 'b1 c3', 'd5 g2');
  const ahead = white.getByRole('group', { name: /^Material/ });
  await see(ahead, '+1');
  expect(await ahead.getAttribute('aria-label')).toBe('Material that Black has more');

  const strip = white.locator('[data-strip]');
  await expectInSight(strip);
  expect(await black.locator('[data-strip]').isVisible()).toBe(false);
  await strip.getByText('Qxd5').click();
  await expectSquare(white, 'd5, black queen');
  expect(await ahead.count()).toBe(0);
  await button(white, 'Back to the game').click();

  const drawing = () => white.locator('.piece').first().innerHTML();
  const drawings = [await drawing()];
  await button(white, 'Settings').click();
  for (const set of ['Book', 'Bold']) {
    await choose(white, 'Chess pieces', set);
    await expect.poll(drawing).not.toBeOneOf(drawings);
    drawings.push(await drawing());
  }
  await button(white, 'Close').click();

  await white.keyboard.press('z');
  await white.reload();
  await button(white, 'Leave zen mode').waitFor();
  await expect.poll(drawing).toBe(drawings[2]);
  for (const hidden of [strip, button(white, 'Settings'), white.getByText('Bo', { exact: true })])
    expect(await hidden.isVisible()).toBe(false);
  await expectAccessible(white);
  await tapMove(white, 'f1', 'g2');
  await button(black, 'Resign').click();
  await button(black.getByRole('dialog'), 'Resign').click();
  await see(white, 'You won');
  await button(white, 'Settings').waitFor();

  await white.getByRole('link', { name: 'Review the game' }).click();
  await white.getByRole('group', { name: 'Turning points' }).getByRole('button', { name: /Qxg2/ }).click();
  const line = white.getByRole('list', { name: 'Best lines' }).getByRole('listitem');
  await line.waitFor();
  await expectInSight(strip, white.getByRole('status', { name: 'This move' }), line);

  await black.getByRole('link', { name: 'Review the game' }).click();
  await black.getByRole('group', { name: 'Turning points' }).waitFor();
  const list = await black.getByRole('group', { name: 'Moves' }).boundingBox();
  expect(list?.height).toBeGreaterThan(250);
});
