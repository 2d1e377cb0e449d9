// Arenas, simuls and games with days for each move.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { link, step, submit, tab } from './desk';
import { atTheBoard, choose, invite, play, truth } from './games';
import { button, expectAccessible, expectSquare, PHONE, see, tapMove, useHall } from './harness';

const hall = useHall();

async function organise(name: string, preset: RegExp, host?: string): Promise<[Page, string]> {
  const desk = await hall.visit('/events');
  await desk.getByLabel('Name of the tournament').fill(name);
  await desk.getByRole('radio', { name: preset }).check();
  if (host) await desk.getByLabel('The host’s name').fill(host);
  await button(desk, 'Create the tournament').click();
  await desk.waitForURL(/desk/);
  await see(desk, 'Clock');
  return [desk, new URL(desk.url()).pathname.replace('/desk', '')];
}

async function join(event: string, name: string): Promise<Page> {
  const page = await hall.visit(event, PHONE);
  await page.getByRole('tab', { name: 'Rules' }).waitFor();
  if (await page.getByText('Join in').count()) await page.getByText('Join in').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Register').click();
  await page.waitForURL(/\/(me|game)/);
  return page;
}

async function resign(page: Page) {
  await button(page, 'Resign').click();
  await submit(page, 'Resign');
}

async function facing(page: Page, name: string) {
  await page.locator('[data-player]').getByText(name, { exact: true }).waitFor();
  await expect.poll(async () => (await truth(hall, page)).status).toBe('playing');
  await page.locator('.toMove').waitFor();
}

test('an arena pairs again whoever is free, through a break, a latecomer and a restart, and ends by itself', async () => {
  const [desk, event] = await organise('Friday blitz', /^Arena/);
  const [ada, bea] = [await join(event, 'Ada'), await join(event, 'Bea')];
  await see(ada, 'Keep this page open');
  await expectAccessible(ada);
  await step(desk, 'Start now');
  await Promise.all([facing(ada, 'Bea'), facing(bea, 'Ada')]);
  await play([ada, bea], 'e2 e4', 'e7 e5');
  const cal = await join(event, 'Cal');
  await see(cal, 'Looking for your next opponent');
  await expectAccessible(cal);

  hall.wifi(ada).cut();
  await resign(bea);
  await link(bea, 'Back to the tournament').click();
  await button(bea, 'Take a break').click();
  await see(bea, 'You are on a break');
  await hall.restart();
  hall.wifi(ada).restore();
  await Promise.all([facing(ada, 'Cal'), facing(cal, 'Ada')]);
  await play([cal, ada], 'd2 d4', 'd7 d5');
  await expectAccessible(desk);
  await step(desk, 'End it now');
  await submit(desk, 'End it now');
  await see(bea, 'The last games are being played');
  await resign(cal);
  await link(ada, 'Back to the tournament').click();
  await see(ada, 'You take place 1 of 3.');
  expect((await desk.getByRole('row', { name: /Ada/ }).innerText()).replace(/\s/g, '')).toBe('1Ada224');
  await desk.goto(`${event}/projector`);
  await see(desk, 'Finished');
});

test('a simul’s host is taken to the next board that waits, also after a restart, and it ends with its last game', async () => {
  const [host, event] = await organise('The coach’s simul', /^Simul/, 'Coach');
  const [ada, bea] = [await join(event, 'Ada'), await join(event, 'Bea')];
  await see(bea, 'Keep this page open');
  await step(host, 'Start now');
  await link(host, 'Go to the game').click();
  await facing(host, 'Ada');
  await expectAccessible(host);
  await tapMove(host, 'e2', 'e4');
  await facing(host, 'Bea');
  await tapMove(host, 'd2', 'd4');
  await tapMove(ada, 'e7', 'e5');
  await facing(host, 'Ada');
  hall.wifi(host).cut();
  await tapMove(bea, 'd7', 'd5');
  await expectSquare(bea, 'd5, black pawn');
  await hall.restart();
  hall.wifi(host).restore();
  await link(host, 'Bea: your move').waitFor();
  await resign(ada);
  await facing(host, 'Bea');
  await resign(host);
  await link(host, 'Back to the tournament').click();
  await see(host, 'Coach against everybody: 1 to 1');
  await see(host, 'You share place 1 of 3.');
  await host.goto(event);
  await tab(host, 'Rules');
  await see(host, 'The host has 30 min more on each board.');
});

test('with days for each move, my turns are listed, and each move leads to the next game', async () => {
  const [ada, bea] = [await hall.visit('/', PHONE), await hall.visit('/')];
  const games: string[] = [];
  for (const days of ['7', '2']) {
    await ada.goto('/play/friend');
    await choose(ada, 'Clock', /^Days/);
    await choose(ada, 'Days for each move', days);
    await choose(ada, 'You play', 'White');
    await see(ada, 'The clock stands still while the hall is closed.');
    await bea.goto((await invite(ada)).replace(/^http:\/\/[^/]+/, ''));
    // Whoever has gone on to something else is only told.
    if (days === '7') await ada.goto('/credits');
    await button(bea, 'Join the game').click();
    if (days === '7') await link(ada, 'Go to the game').click();
    await Promise.all([ada, bea].map(atTheBoard));
    games.push(new URL(ada.url()).pathname);
    await tapMove(ada, 'f2', 'f3');
    await expect.poll(async () => (await truth(hall, bea)).turn).toBe('black');
  }
  await hall.restart();
  await bea.goto('/games');
  const turns = bea.getByRole('region', { name: 'Your move' }).getByRole('link');
  await see(turns.first(), '2 days a move');
  await turns.first().click();
  await link(bea, 'Next game (1)').waitFor();
  await expectAccessible(bea);
  await tapMove(bea, 'e7', 'e5');
  await bea.waitForURL(games[0]);
  await see(bea, '7d 0h');
  await tapMove(bea, 'e7', 'e5');
  await see(bea, 'No other game waits for your move.');

  await see(ada, '1d 23h');
  hall.wifi(ada).cut();
  await tapMove(ada, 'g2', 'g4');
  hall.wifi(ada).restore();
  await ada.waitForURL(games[0]);
  await bea.goto('/');
  await bea.getByRole('link', { name: /Your move/ }).click();
  await tapMove(bea, 'd8', 'h4');
  await see(bea, 'You won');
});
