import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { atTheBoard, choose, invite, play, start } from './games';
import { button, expectAccessible, expectSquare, LAPTOP, PHONE, see, tapMove, useHall } from './harness';

const hall = useHall();
const PASSWORD = 'rook lifts at dawn';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true }).last();

async function enter(page: Page, verb: 'Sign in' | 'Create the account', name: string, password = PASSWORD) {
  await button(page, verb).waitFor();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await button(page, verb).click();
}

async function signUp(name: string, device = LAPTOP): Promise<Page> {
  const page = await hall.visit('/sign-up', device);
  await enter(page, 'Create the account', name);
  await see(page, `Welcome, ${name}.`);
  return page;
}

async function openOwn(page: Page, name: string, entry: string) {
  await button(page, name).click();
  await page.getByRole('banner').getByText(entry).click();
}

async function downloaded(page: Page, name: string | RegExp): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), link(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

test('a challenge from the lobby becomes a rated game, which reaches the profile and the leaderboard', async () => {
  const ada = await signUp('Ada');
  expect(await ada.evaluate(() => [isSecureContext, document.cookie])).toEqual([false, '']);
  await link(ada, /^Lobby/).click();
  await see(ada, 'Nobody is waiting');
  await link(ada, 'Post a challenge').click();
  await choose(ada, 'You play', 'White');
  await button(ada, 'Post the challenge').click();
  await link(ada, 'Back to the lobby').click();
  await see(ada, 'is waiting in the lobby');

  // A guest is led through signing up, and back.
  const bea = await hall.visit('/lobby', { ...PHONE, colorScheme: 'dark' });
  await see(bea, '1500?');
  await expectAccessible(bea);
  await link(bea, /^Ada/).click();
  await see(bea, 'A rated game is played between members');
  await link(bea, 'Sign in').click();
  await link(bea, 'Create an account').click();
  await enter(bea, 'Create the account', 'ada');
  await see(bea, 'is taken');
  await expectAccessible(bea);
  await enter(bea, 'Create the account', 'Bea');
  await button(bea, 'Join the game').click();
  await Promise.all([atTheBoard(ada), atTheBoard(bea)]);
  await play([ada, bea], 'f2 f3', 'e7 e5');

  const watcher = await hall.visit('/lobby');
  await link(watcher, /Ada.*Bea/).click();
  await expectSquare(watcher, 'e5, black pawn');
  await play([ada, bea], 'g2 g4', 'd8 h4');
  await see(bea, '+162');
  await expectAccessible(bea);

  await link(watcher, 'Bea').click();
  await watcher.getByRole('img', { name: 'went from 1500 to 1662' }).waitFor();
  await button(watcher, 'Search').click();
  await watcher.getByLabel('Result').selectOption('Lost');
  await see(watcher, 'No game fits');
  await watcher.getByLabel('Result').selectOption('Won');
  await see(watcher, 'checkmate');
  await expectAccessible(watcher);
  expect(await downloaded(watcher, /PGN$/)).toContain('Qh4#');
  await link(watcher, 'Leaderboard').click();
  await expect.poll(() => watcher.getByRole('rowheader').allInnerTexts()).toEqual(['Bea', 'Ada']);
  await expectAccessible(watcher);
});

test('a guest’s game comes along on sign-up, goes on from a phone, and is left behind on signing out', async () => {
  const laptop = await hall.visit('/play/friend');
  await choose(laptop, 'You play', 'White');
  await choose(laptop, 'Clock', 'None');
  const friend = await hall.visit(await invite(laptop));
  await button(friend, 'Join the game').click();
  await Promise.all([atTheBoard(laptop), atTheBoard(friend)]);
  await play([laptop, friend], 'e2 e4', 'e7 e5');
  await laptop.goto('/sign-up');
  await enter(laptop, 'Create the account', 'Cal');
  await see(laptop, '1 game came with you');

  const phone = await hall.visit('/sign-in#https%3A%2F%2Fother.example', PHONE);
  await enter(phone, 'Sign in', 'cal');
  await link(phone, /Your move/).click();
  await tapMove(phone, 'g1', 'f3');
  await expectSquare(friend, 'f3, white knight');

  await openOwn(laptop, 'Cal', 'Sign out');
  await link(laptop, 'Sign in').waitFor();
  await laptop.goto('/games');
  await see(laptop, 'No games yet');
});

test('a member changes the password, downloads their data and deletes the account', async () => {
  const page = await signUp('Dee', PHONE);
  await page.goto('/play/screen');
  await start(page);
  await openOwn(page, 'Dee', 'Account');
  await page.getByLabel('Present password').fill(PASSWORD);
  await page.getByLabel('New password').fill('bishops in pairs');
  await expectAccessible(page);
  await button(page, 'Change the password').click();
  await see(page, 'Your password is changed');
  expect(JSON.parse(await downloaded(page, 'Download all of it')).games).toHaveLength(1);
  await button(page, 'Delete the account…').click();
  await page.getByLabel('Your password').fill('bishops in pairs');
  await expectAccessible(page);
  await button(page, 'Delete for good').click();
  await link(page, 'Sign in').waitFor();
  await page.goto('/members/Dee');
  await see(page, 'There is no member called');
});

test('a page of another site can neither act nor open a socket with a member’s cookie', async () => {
  const page = await signUp('Eve');
  const own = new URL(page.url()).origin;
  const { id } = await (await fetch(`${hall.url}/api/games`, { method: 'POST', body: '{"game": "chess"}' })).json();
  const probe = async ([own, id]: string[]) => {
    const body = '{"game": "chess", "one_screen": true}';
    await fetch(`${own}/api/games`, { method: 'POST', body, mode: 'no-cors', credentials: 'include' }).catch(() => {});
    const socket = new WebSocket(`${own.replace('http', 'ws')}/api/games/${id}/live`);
    return new Promise((done) => (socket.onopen = socket.onerror = ({ type }) => done(type)));
  };
  const gamesOfEve = () =>
    page.evaluate(async () => (await (await fetch('/api/members/Eve/games')).json()).games.length);

  // On another port of the same host, where SameSite is no help.
  const neighbour = createServer((_, reply) => reply.end('<title>Neighbour</title>')).listen(0, '127.0.0.1');
  await new Promise((listening) => neighbour.once('listening', listening));
  // The same cookies, without the harness's watch for requests that leave the hall.
  const context = await page
    .context()
    .browser()
    ?.newContext({ storageState: await page.context().storageState() });
  if (!context) throw new Error('the page has no browser');
  try {
    const other = await context.newPage();
    await other.goto(own.replace(/\d+$/, String((neighbour.address() as AddressInfo).port)));
    expect([await other.evaluate(probe, [own, id]), await gamesOfEve()]).toEqual(['error', 0]);
    await other.goto(own);
    expect([await other.evaluate(probe, [own, id]), await gamesOfEve()]).toEqual(['open', 1]);
  } finally {
    await context.close();
    neighbour.close();
  }
});

test('an admin made on the host closes the hall, adds a member and bans them', async () => {
  const password = hall.command('member', 'add', 'Root');
  hall.command('member', 'admin', 'root');
  const admin = await hall.visit('/admin', PHONE);
  await link(admin, 'Sign in').click();
  await enter(admin, 'Sign in', 'Root', password);
  await admin.getByLabel('Open registration').uncheck();
  await choose(admin, 'Start games', 'Members');
  await button(admin, 'Save').click();
  await see(admin, 'Saved');
  await expectAccessible(admin);
  await admin.getByLabel('Their name').fill('Fay');
  await button(admin, 'Make the account').click();
  const issued = await admin.getByRole('dialog').getByRole('code').innerText();
  await button(admin, 'Close').click();

  const fay = await hall.visit('/play/bot');
  await see(fay, 'only members can start a game');
  await link(fay, 'Sign in').click();
  await see(fay, 'Registration is closed');
  await enter(fay, 'Sign in', 'Fay', issued);
  await start(fay);

  await button(admin.getByRole('listitem').filter({ hasText: 'Fay' }), 'Ban').click();
  await button(admin, 'Ban them').waitFor();
  await expectAccessible(admin);
  await button(admin, 'Ban them').click();
  await see(admin, 'Lift the ban');
  expect(hall.command('member', 'list')).toMatch(/Fay {2}banned\nRoot {2}admin/);
  await fay.goto('/sign-in');
  await enter(fay, 'Sign in', 'Fay', issued);
  await see(fay, 'has banned this account');
});

test('the navigation holds every card of the home page, on a phone and by keyboard', async () => {
  const laptop = await hall.visit('/');
  await see(laptop, 'More games');
  await see(laptop, 'Pull up a chair');
  const targets = (page: Page, within: string) =>
    page.locator(`${within} a`).evaluateAll((links) => links.map((one) => one.getAttribute('href')));
  const onHome = await targets(laptop, 'main :is(.ways, .cards)');
  const inBar = [];
  for (const section of await laptop.getByRole('navigation').getByRole('button').all()) {
    await section.press('Enter');
    inBar.push(...(await targets(laptop, 'nav .sheet')));
    await expectAccessible(laptop);
    await laptop.keyboard.press('Escape');
  }
  expect(inBar).toEqual(onHome);
  expect(onHome).toEqual(expect.arrayContaining(['/lobby', '/armies', '/cards', '/maze', '/events', '/members']));

  const phone = await hall.visit('/', PHONE);
  await button(phone, 'Menu').click();
  expect(await targets(phone, 'dialog nav')).toEqual(onHome);
  await expectAccessible(phone);
});
