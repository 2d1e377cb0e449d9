// The games and armies that have a move, a first position or a page of their own.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { choose, moveList, play, start, truth } from './games';
import { button, dragMove, expectAccessible, expectSquare, PHONE, photograph, see, tapMove, useHall } from './harness';

const hall = useHall();

test('in janggi a player arranges the wings, and two passes end the game on points', async () => {
  const page = await hall.visit('/play/screen?game=janggi', PHONE);
  await start(page);
  await button(page, 'b1 swaps with c1').click();
  await expectSquare(page, 'b1, blue elephant');
  await expectAccessible(page);
  await play([page], 'a4 b4', 'a7 b7');
  for (const count of [3, 4]) {
    await button(page, 'Pass').click();
    await button(page.getByRole('dialog'), 'Pass').click();
    await expect.poll(() => moveList(page)).toHaveLength(count);
  }
  await see(page, /Red wins on points/);
});

test('crazyhouse drops a captured pawn, and Chess960 draws its position', async () => {
  const page = await hall.visit('/play/screen');
  await choose(page, 'Game', 'Crazyhouse');
  await start(page);
  await play([page], 'e2 e4', 'd7 d5', 'e4 d5', 'd8 d5');
  await dragMove(page, 'white P@', 'e4');
  await expectSquare(page, 'e4, white pawn');
  await expectAccessible(page);

  await page.goto('/play/screen?game=chess960');
  await see(page, 'Your game gets a position of its own');
  await start(page);
  await tapMove(page, 'e2', 'e4');
  expect((await truth(hall, page)).info.start_fen).toMatch(/^[rnbqk]{8}\/p{8}/);
});

async function signUp(name: string): Promise<Page> {
  const page = await hall.visit('/');
  const body = JSON.stringify({ name, password: 'rooks on open files' });
  await page.evaluate((body) => fetch('/api/account', { method: 'POST', body }).then(({ ok }) => ok), body);
  return page;
}

test('a fan builds fairy pieces, finds fair terms, and publishes the army for others', async () => {
  const page = await signUp('Ada');
  await page.goto('/armies');
  await button(page, 'Design an army').click();
  await page.getByLabel('The army’s name').fill('Night Watch');
  await button(page, 'New piece').click();
  await expectAccessible(page);
  await button(page, /^Grasshopper/).click();
  await expect.poll(() => page.getByLabel('Betza’s notation').inputValue()).toBe('gQ');
  await see(page, 'Not on the board yet: grasshopper');

  await button(page.getByRole('group', { name: 'The army’s pieces' }), 'knight').click();
  await page.getByLabel('Betza’s notation').fill('zB');
  await button(page, 'Use').click();
  await see(page, 'zB is a crooked move');
  await page.getByLabel('Betza’s notation').fill('NW');
  await button(page, 'Use').click();
  await page.getByRole('tab', { name: 'Rules' }).click();
  await expectAccessible(page);

  await button(page, 'Save').click();
  await page.getByRole('heading', { name: 'Night Watch' }).waitFor();

  await choose(page, 'Games', /A glance/);
  await button(page, 'Let the bot play them').click();
  await button(page, 'Save them with the army').click({ timeout: 240_000 });
  await see(page, 'These terms are saved with the army.');
  await page.goto(page.url());
  await button(page, 'Publish it to the club’s gallery').click();
  await see(page, 'In the club’s gallery, by Ada');

  const guest = await hall.visit('/armies', PHONE);
  await guest
    .getByRole('region', { name: 'Made by members' })
    .getByRole('link', { name: /Night Watch/ })
    .click();
  await guest.getByRole('link', { name: 'Play this army' }).click();
  await guest.getByRole('radio', { name: /^Fair terms/, checked: true }).waitFor();
  await photograph(guest);

  await button(page, 'Take it down').click();
  await button(page.getByRole('dialog'), 'Take it down').click();
  await button(page, 'Publish it to the club’s gallery').waitFor();
}, 400_000);

test.each(['jungle shogi', 'janggi orda'])('the rules of %s print on one page', async (armies) => {
  const [white, black] = armies.split(' ');
  const page = await hall.visit(`/armies/sheet?white=${white}&black=${black}&terms=fair`);
  await button(page, 'Print').waitFor();
  await see(page, /It wins|loses/);
  const pdf = await page.pdf({ format: 'A4' });
  expect(pdf.toString('latin1').match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
});
