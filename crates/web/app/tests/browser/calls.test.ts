// Wherever a player is in the app, their game calls them.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { atTheBoard, choose, invite, play, start } from './games';
import { button, expectAccessible, PHONE, see, useHall } from './harness';

const hall = useHall();
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true }).last();

async function post(path: string, body: object, token?: string) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const reply = await fetch(`${hall.url}/api${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  expect(reply.ok, await reply.clone().text()).toBe(true);
  return reply.json();
}

async function get(path: string, token?: string) {
  return (await fetch(`${hall.url}/api${path}`, { headers: token ? { authorization: `Bearer ${token}` } : {} })).json();
}

async function postChallenge(page: Page): Promise<string> {
  await button(page, 'Post the challenge').click();
  await see(page, 'Waiting for an opponent');
  return new URL(page.url()).pathname;
}

async function resign(page: Page) {
  await button(page, 'Resign').click();
  await button(page.getByRole('dialog'), 'Resign').click();
  await see(page, 'You lost');
}

test('a friend’s joining calls the host from the clock, and a rematch calls a guest from the review', async () => {
  const host = await hall.visit('/play/friend', PHONE);
  await choose(host, 'You play', 'White');
  const friend = await hall.visit(await invite(host));
  await host.goto('/clock');
  await button(friend, 'Join the game').click();
  await Promise.all([atTheBoard(host), atTheBoard(friend)]);
  await play([host, friend], 'e2 e4', 'e7 e5');
  await resign(host);

  await link(friend, 'My games').click();
  await see(friend.getByRole('region', { name: 'Finished' }), 'Won');
  await button(host, 'Rematch').click();
  await link(host, 'Review the game').click();
  await host.waitForURL(/analysis/);
  await see(friend, 'offers a rematch');
  await link(friend, 'Go to the game').click();
  await button(friend, 'Accept').click();
  await atTheBoard(host);
  await friend.waitForURL((url) => host.url().endsWith(url.pathname));
  await play([friend, host], 'd2 d4');

  await host.goto('/games');
  await host.getByRole('region', { name: 'Your move' }).getByRole('link').waitFor();
  await see(host.getByRole('region', { name: 'Finished' }), 'Lost');
});

test('accepting a challenge withdraws a guest’s own, and nobody is pulled out of another game', async () => {
  const [ann, bo] = [await hall.visit('/play/lobby', PHONE), await hall.visit('/play/lobby')];
  const anns = await postChallenge(ann);
  await postChallenge(bo);
  await ann.goto('/play/bot');
  await start(ann);
  const [busyAt, before] = [ann.url(), await ann.locator('[data-place="a1"]').boundingBox()];

  await bo.goto(anns);
  await button(bo, 'Join the game').click();
  await see(ann, 'is at the board');
  expect([ann.url(), await ann.locator('[data-place="a1"]').boundingBox()]).toEqual([busyAt, before]);
  await expectAccessible(ann);
  await expect.poll(async () => (await get('/lobby/challenges')).challenges).toEqual([]);
  await link(ann, 'Go to the game').click();
  await ann.waitForURL(`**${anns.replace('join', 'game')}`);
});

test('an online event calls a latecomer from their own page, and everybody from a finished game or the clock', async () => {
  const { id, organiser } = await post('/events', { name: 'Open', preset: 'fide', online: true });
  const command = (body: object) => post(`/events/${id}/commands`, body, organiser);
  await command({ command: 'enrol', people: ['Ann', 'Bo', 'Cy', 'Di'].map((name) => ({ name })) });
  await command({ command: 'pair', starts: new Date().toISOString() });
  const entries: { token: string }[] = await get(`/events/${id}/entries`, organiser);
  const [ann, bo] = [
    await hall.visit(`/events/${id}/me#${entries[0].token}`, PHONE),
    await hall.visit(`/events/${id}/me#${entries[1].token}`),
  ];
  await Promise.all([atTheBoard(ann), atTheBoard(bo)]);

  // Somebody who has come away is reminded, and not taken back.
  await link(bo, 'My games').click();
  await see(bo, /Round 1: You play/);
  expect(bo.url()).toMatch(/games$/);
  await link(bo, 'Go to the game').click();
  await Promise.all([resign(ann), resign(bo)]);
  await see(ann, 'Your next game opens by itself');
  await bo.goto('/clock');

  const results = async () =>
    (await get(`/events/${id}`)).rounds[0].boards.filter(({ result }: { result: unknown }) => result);
  await expect.poll(results).toHaveLength(2);
  const finished = ann.url();
  await command({ command: 'pair', starts: new Date(Date.now() + 3000).toISOString() });
  await ann.waitForURL((url) => url.href !== finished);
  await Promise.all([ann, bo].map((page) => button(page, 'Resign').waitFor()));
});

test('a device with two players goes to the game of the one whose page is open, and offers the other’s', async () => {
  const { id, organiser } = await post('/events', { name: 'Open', preset: 'fide', online: true });
  const command = (body: object) => post(`/events/${id}/commands`, body, organiser);
  await command({ command: 'enrol', people: ['Al', 'Bea', 'Col', 'Dot'].map((name) => ({ name })) });
  const [al, bea]: { token: string }[] = await get(`/events/${id}/entries`, organiser);
  const page = await hall.visit(`/events/${id}/me#${bea.token}`, PHONE);
  await see(page, 'Bea');
  await page.goto(`/events/${id}/me#${al.token}`);
  await see(page.getByRole('heading'), 'Al');
  await command({ command: 'pair', starts: new Date().toISOString() });
  await atTheBoard(page);
  await see(page.locator('[data-player]').filter({ hasText: 'you' }), 'Al');
  await see(page.getByRole('alert'), /Bea plays/);
});
