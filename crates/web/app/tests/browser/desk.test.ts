// What an event's pages must not lose, and where they must keep still.
import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { row } from './desk';
import { button, expectAccessible, LAPTOP, PHONE, see, useHall } from './harness';

const hall = useHall();

async function ask(path: string, body?: object, token?: string) {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const reply = await fetch(`${hall.url}/api${path}`, { method: body && 'POST', body: JSON.stringify(body), headers });
  expect(reply.ok, await reply.clone().text()).toBe(true);
  return reply.json();
}

async function organise(name: string, players: string[], settings: object = {}) {
  const { id, organiser } = await ask('/events', { name, preset: 'fide' });
  const view = () => ask(`/events/${id}`, undefined, organiser);
  const order = (command: string, fields = {}) => ask(`/events/${id}/commands`, { command, ...fields }, organiser);
  await order('configure', { settings: { ...(await view()).settings, ...settings } });
  for (const name of players) await order('register', { name });
  return {
    ...{ id, view, order },
    desk: (tab: string, device = PHONE as object) => hall.visit(`/events/${id}/desk?tab=${tab}#${organiser}`, device),
    async pair() {
      await order('draft');
      await order('publish');
    },
    async dispute(round: number, board: number) {
      const { black } = (await view()).rounds[round - 1].boards[board - 1];
      const { token } = (await ask(`/events/${id}/entries`, undefined, organiser))[black - 1];
      await ask(`/events/${id}/commands`, { command: 'report', round, board, result: '0-1' }, token);
    },
    async whiteWins(round: number, ...boards: number[]) {
      for (const board of boards) await order('result', { round, board, result: '1-0' });
    },
  };
}

const EIGHT = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Fay', 'Gus', 'Hal'];
const top = (what: Locator) => what.evaluate((element) => element.getBoundingClientRect().top + scrollY);

test('edits of the set-up outlast a closed round and a reload', async () => {
  const event = await organise('Open', EIGHT);
  await event.pair();
  await event.whiteWins(1, 1, 2, 3, 4);
  const desk = await event.desk('setup', LAPTOP);
  await desk.getByLabel('Venue').fill(' The gym ');
  await desk.getByLabel('Round 2: minutes').fill('7');
  await desk.getByLabel('Win', { exact: true }).fill('3');
  await button(desk, 'Close round 1').click();
  await button(desk, 'Close the round').click();
  await see(desk, 'Round 1 of 7 is over');
  const { starts } = (await event.view()).settings.rounds[1];
  expect(starts).toBeGreaterThan(0);

  await desk.reload();
  await desk.getByRole('tab', { name: 'Set-up' }).click();
  await see(desk, 'Your changes are not saved.');
  await button(desk, 'Save the settings').click();
  await button(desk, 'Save the settings').waitFor({ state: 'detached' });
  const { venue, rounds, scoring } = (await event.view()).settings;
  expect([venue, rounds[1].minutes, rounds[1].starts, scoring.win]).toEqual(['The gym', 7, starts, 3]);
});

test('by keyboard, a published round has the focus, and a result that is disputed does not pass for saved', async () => {
  const event = await organise('Open', ['Ann', 'Ann', 'Bo', 'Cy']);
  const desk = await event.desk('players', LAPTOP);
  await button(desk, 'Pair round 1').press('Enter');
  await button(desk, 'Publish round 1').press('Enter');
  await desk.getByLabel('Board and result').and(desk.locator(':focus')).waitFor();
  await desk.keyboard.type('2 1\n');
  await see(desk, /Entered: board 2.*Ann \(#2\)/);
  await see(row(desk, 2), 'saved');
  await desk.keyboard.type('2 0\n');
  await see(desk, 'Board 2 is disputed');
  await desk.reload();
  await see(desk.getByRole('list', { name: 'Boards' }).getByRole('listitem').first(), 'Settle');
});

test('a player is told when their pairing changes', async () => {
  const event = await organise('Open', ['Bo', 'Cy', 'Di'], { self_registration: true, late_rounds: 1 });
  const { token } = await ask(`/events/${event.id}/commands`, { command: 'register', name: 'Ann' });
  await event.order('pair', { starts: new Date(Date.now() - 3_600_000).toISOString() });
  const phone = await hall.visit(`/events/${event.id}/me#${token}`, PHONE);
  await see(phone.getByRole('region', { name: 'Your game' }), 'Cy');
  expect(await phone.getByText('Your pairing has changed').count()).toBe(0);
  await event.order('absent', { players: [1, 2] });
  await see(phone, 'Your pairing has changed');
});

test('a phone keeps the player that 0.1 stored, and a second one beside them', async () => {
  const { id } = await organise('Open', [], { self_registration: true });
  const { token } = await ask(`/events/${id}/commands`, { command: 'register', name: 'Ann' });
  const phone = await hall.visit('/', PHONE);
  await phone.evaluate(
    (old) => localStorage.setItem('chesshall.events', old),
    JSON.stringify({ [id]: { player: token } }),
  );
  await phone.goto(`/events/${id}`);
  await phone.getByText('Register somebody else').click();
  await phone.getByLabel('Name', { exact: true }).fill('Bo');
  await button(phone, 'Register').click();
  await phone.getByRole('heading', { name: 'Bo' }).waitFor();
  await phone
    .getByRole('navigation', { name: 'Players on this device' })
    .getByRole('link', { name: 'My page' })
    .click();
  await phone.getByRole('heading', { name: 'Ann' }).waitFor();
  await expectAccessible(phone);
  await phone.goto(`/events/${id}`);
  for (const name of ['Ann', 'Bo']) await phone.getByRole('link', { name, exact: true }).waitFor();
});

test('nothing moves under a finger at check-in or among the results', async () => {
  const event = await organise('Open', EIGHT, { check_in: true });
  const desk = await event.desk('players');
  await button(desk, /^Missing/).click();
  await button(desk, /^Check in\s*: Bo/).dblclick();
  await see(desk, 'Present 1');
  await button(desk, /^✓ Here\s*: Bo/).click();
  await button(desk.getByRole('dialog'), 'Close').click();
  const players: { no: number; name: string; checked_in: boolean }[] = (await event.view()).players;
  expect(players.filter(({ checked_in }) => checked_in).map(({ name }) => name)).toEqual(['Bo']);

  await event.order('check-in', { players: players.map(({ no }) => no), present: true });
  await event.pair();
  await desk.getByRole('tab', { name: 'Round' }).click();
  await button(desk, /^Unfinished/).click();
  const last = await top(row(desk, 4));
  await button(row(desk, 1), '1–0').dblclick();
  await see(row(desk, 1), 'saved');
  await event.order('report', { round: 1, board: 2, result: '1-0' });
  await event.dispute(1, 2);
  await button(row(desk, 2), 'Settle').waitFor();
  expect(await top(row(desk, 4))).toBe(last);
  await expectAccessible(desk);
  const { boards } = (await event.view()).rounds[0];
  expect(boards.map(({ result }: { result: string }) => result)).toEqual(['1-0', '1-0', null, null]);
  await button(desk, 'Hide done').click();
  await row(desk, 1).waitFor({ state: 'detached' });
});

test('an earlier round stays on its page as it was, and long names break nothing', async () => {
  const long = 'W'.repeat(90);
  const event = await organise(long, [...EIGHT, long], { half_point_byes: 1 });
  await event.order('bye', { player: 1, round: 1, wanted: true });
  await event.pair();
  await event.whiteWins(1, 1, 2, 3, 4);
  await event.order('close');
  await event.pair();

  const page = await hall.visit(`/events/${event.id}/print/names`, PHONE);
  await page.getByLabel('Round').selectOption('Round 1');
  await event.order('configure', { settings: { ...(await event.view()).settings, name: `${long} 2` } });
  await see(page, `${long} 2`);
  await see(page.getByRole('row', { name: /^Ann/ }), 'Requested bye (½)');
  expect(await page.locator('tbody td:last-child').allInnerTexts()).toEqual(Array(9).fill('0'));
  await expectAccessible(page);

  await page.goto(`/events/${event.id}`);
  await page.getByLabel('Round').selectOption('Round 1');
  await event.order('announce', { text: 'Lunch' });
  await see(page, 'Lunch');
  await see(page, 'Requested bye');
  await page.getByRole('tab', { name: 'Standings' }).click();
  expect((await page.getByRole('row', { name: /Bo/ }).boundingBox())?.height).toBeLessThan(50);
  await expectAccessible(page);

  await page.goto(`/events/${event.id}/print/slips`);
  await page.getByRole('heading', { name: 'Round 2 · Board 1' }).waitFor();
  await expectAccessible(page);
  const wall = await hall.visit(`/events/${event.id}/projector`);
  expect((await wall.getByRole('img', { name: /QR code/ }).boundingBox())?.width).toBe(128);
  await expectAccessible(wall);
  const desk = await event.desk('round');
  for (const tab of ['Round', 'Players', 'Log']) {
    await desk.getByRole('tab', { name: tab }).click();
    await see(desk.getByRole('tabpanel'), long);
    await expectAccessible(desk);
  }
});
