// Takes the manual's pictures, from the demo: `npm run pictures`.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { MANUAL } from '../plugins/manual';
import { play, seatTwo } from './browser/games';
import { button, LAPTOP, see, useHall } from './browser/harness';
import { launchChromium } from './browser/harness/chromium';
import { Desktop } from './browser/harness/desktop';
import { PATIENCE_MS } from './browser/harness/patience';
import { BINARY } from './browser/harness/server';

const hall = useHall();
const desktop = new Desktop();
afterAll(() => desktop.close());

const SETTLED_MS = 2500;
/** Until the demo's games are out of their openings. */
const EVENING_MS = 20_000;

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
  await host.getByText(desktop.home).evaluate((place) => (place.textContent = '~/.local/share/chesshall/hall.db'));
  await host.getByText('You are signed in').waitFor({ state: 'detached' });
  await take(host, 'host', 700);
});

test('a game', async () => {
  const clock = { initial: 600, increment: 5 };
  const players = await seatTwo(hall, { game: 'war', white: 'shogi', black: 'chess', clock });
  await play(players, 'c3 c4', 'e8 e6', 'b2 e5', 'b9 c7', 'h3 h4');
  await take(players[0], 'game');
});

test('the home page, a desk and a class', async () => {
  // Only a demo with no database of its own has a class and members who play.
  const demo = spawn(BINARY, ['serve', '--demo', '--listen', '127.0.0.1:0']);
  const browser = await launchChromium();
  onTestFinished(() => browser.close().finally(() => demo.kill()));
  let printed = '';
  demo.stdout.on('data', (chunk: Buffer) => (printed += chunk));
  await vi.waitFor(() => expect(printed).toContain('password'), { timeout: PATIENCE_MS });
  const desk = /tournament at (\S+)/.exec(printed)[1];
  const page = await browser.newPage({ ...LAPTOP, baseURL: new URL(desk).origin });
  await page.waitForTimeout(EVENING_MS);
  await page.goto('/');
  await take(page, 'home');
  await page.goto(desk);
  await take(page, 'desk');
  const body = JSON.stringify({ name: 'Secretary', password: /password (.*)/.exec(printed)[1] });
  await page.evaluate((body) => fetch('/api/session', { method: 'POST', body }), body);
  await page.goto('/classes');
  await page.locator('main a[href^="/classes/"]').first().click();
  await page.locator('main a[href^="/homework/"]').first().click();
  await take(page, 'class');
});
