// Takes the manual's pictures, from the demo: `npm run pictures`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, test } from 'vitest';
import { MANUAL } from '../plugins/manual';
import { play, seatTwo } from '../tests/browser/games';
import { button, LAPTOP, see, useHall } from '../tests/browser/harness';
import { Desktop } from '../tests/browser/harness/desktop';

const hall = useHall('--demo');
const desktop = new Desktop();
afterAll(() => desktop.close());

const SETTLED_MS = 2500;

async function take(page: Page, name: string, height = 800): Promise<void> {
  await page.setViewportSize({ width: 1280, height });
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLED_MS);
  const devtools = await page.context().newCDPSession(page);
  const { data } = await devtools.send('Page.captureScreenshot', { format: 'webp', quality: 70 });
  writeFileSync(join(MANUAL, 'images', `${name}.webp`), data, 'base64');
}

test('the host’s page', async () => {
  await desktop.connect();
  const host = await desktop.browse('laptop', (await desktop.doubleClick()).link, LAPTOP);
  await host.getByLabel('The club’s name').fill('School chess club');
  await host.getByLabel('Your name').fill('Teacher');
  await host.getByLabel('A password of your own').fill('rooks on open files');
  await button(host, 'Set up the club').click();
  await button(host, 'Open to the room').click();
  await see(host, 'Waiting for the first phone');
  await take(host, 'host', 620);
});

test('a game', async () => {
  const clock = { initial: 600, increment: 5 };
  const players = await seatTwo(hall, { game: 'war', white: 'shogi', black: 'chess', clock });
  await play(players, 'c3 c4', 'e8 e6', 'b2 e5', 'b9 c7', 'h3 h4');
  await take(players[0], 'game');
});

test('the home page, a desk and a class', async () => {
  const page = await hall.visit('/');
  const [event, organiser] = (await (await fetch(`${hall.url}/api/events`)).json()).demo;
  await take(page, 'home');
  await page.goto(`/events/${event}/desk#${organiser}`);
  await take(page, 'desk');
  const password = hall.command('member', 'reset', 'Secretary').split(/\s/).at(-1);
  const body = JSON.stringify({ name: 'Secretary', password });
  await page.evaluate((body) => fetch('/api/session', { method: 'POST', body }), body);
  await page.goto('/classes');
  await page.locator('main a[href^="/classes/"]').first().click();
  await page.locator('main a[href^="/homework/"]').first().click();
  await take(page, 'class');
});
