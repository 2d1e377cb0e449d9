import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { atTheBoard, choose, play, truth } from './games';
import { button, expectAccessible, LAPTOP, PHONE, see, useHall } from './harness';

const hall = useHall();

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

async function signUp(name: string, device = LAPTOP): Promise<Page> {
  const page = await hall.visit('/sign-up', device);
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Password', { exact: true }).fill('rook lifts at dawn');
  await button(page, 'Create the account').click();
  await see(page, `Welcome, ${name}.`);
  return page;
}

test('one tap pairs two who tap at once, the home page shows their game, and the bot plays whoever is left', async () => {
  const [one, other] = [await hall.visit('/', PHONE), await hall.visit('/')];
  await Promise.all([one, other].map((page) => link(page, '15+10').click()));
  await Promise.all([one, other].map(atTheBoard));
  expect(new URL(one.url()).pathname).toBe(new URL(other.url()).pathname);
  await see(one, '15:00');
  const isWhite = (await one.locator('[data-player=white]').innerText()).includes('you');
  await play(isWhite ? [one, other] : [other, one], 'e2 e4', 'e7 e5');
  await one.goBack();
  await link(one, /^Being played now/).waitFor();
  await expectAccessible(one);

  await link(one, '10+5').click();
  await see(one, /the bot plays you in 1\d s/);
  await expectAccessible(one);
  await hall.restart();
  await atTheBoard(one);
  expect((await truth(hall, one)).info.mode).toBe('bot');
  expect((await (await fetch(`${hall.url}/api/lobby/challenges`)).json()).challenges).toEqual([]);
});

test('a member challenges another by name, who declines, accepts after a dropped link, and blocks', async () => {
  const [ada, bea] = [await signUp('Ada'), await signUp('Bea', PHONE)];
  async function challenge() {
    await ada.goto('/');
    await link(ada, 'Challenge Bea').click();
    await choose(ada, 'You play', 'White');
    await button(ada, 'Challenge Bea').click();
  }
  await challenge();
  await see(ada, 'Waiting for Bea');
  await see(bea.getByRole('alert'), 'Ada challenges you: Chess');
  await link(bea, 'See the challenge').click();
  await button(bea, 'Decline').waitFor();
  await expectAccessible(bea);
  await button(bea, 'Decline').click();
  await see(ada, 'This challenge was declined');

  await link(bea, 'Challenge Ada').waitFor();
  await expectAccessible(bea);
  hall.wifi(bea).cut();
  await challenge();
  await see(ada, 'Waiting for Bea');
  await hall.restart();
  hall.wifi(bea).restore();
  await link(bea, 'See the challenge').click();
  await button(bea, 'Join the game').click();
  await Promise.all([ada, bea].map(atTheBoard));
  await play([ada, bea], 'e2 e4');

  await link(bea, 'Ada').click();
  await button(bea, 'Block').click();
  await button(bea.getByRole('dialog'), 'Block').click();
  await button(bea, 'Unblock').waitFor();
  await challenge();
  await see(ada, 'You cannot play this member.');
  await bea.goto('/account');
  await button(bea, 'Unblock').click();
  await button(bea, 'Unblock').waitFor({ state: 'detached' });
  await button(ada, 'Challenge Bea').click();
  await see(ada, 'Waiting for Bea');
});
