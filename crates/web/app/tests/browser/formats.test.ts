// Each format, from its creation to its final standings.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { dialog, linesOf, row, step, submit, tab } from './desk';
import { button, expectAccessible, LAPTOP, PHONE, see, useHall } from './harness';

const hall = useHall();

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Fay', 'Gus', 'Hal', 'Ivy'];

async function organise(format: string, players: number, device = LAPTOP, schools: string[] = []): Promise<Page> {
  const desk = await hall.visit('/events', device);
  await desk.getByLabel('Name of the tournament').fill(format);
  await desk.getByRole('radio', { name: format }).check();
  await button(desk, 'Create the tournament').click();
  await step(desk, 'Paste a sheet');
  const lines = NAMES.slice(0, players).map((name, index) => `${name}\t${1900 - 50 * index}\t${schools[index] ?? ''}`);
  await desk.getByLabel('Paste it here').fill(['Name\tElo\tSchool', ...lines].join('\n'));
  await submit(desk, `Add ${players} players`);
  return desk;
}

async function pair(desk: Page, round: number) {
  await step(desk, `Pair round ${round}`);
  await see(desk, `Publish round ${round}`);
  await button(desk, `Publish round ${round}`).click();
}

async function enter(desk: Page, ...results: string[]) {
  for (const [index, result] of results.entries()) await button(row(desk, index + 1), result).click();
}

async function close(desk: Page, round: number) {
  await step(desk, `Close round ${round}`);
  await submit(desk, 'Close the round');
}

async function finish(desk: Page, name = 'Finish the tournament', table = 'Standings'): Promise<string[]> {
  await step(desk, name);
  await submit(desk, 'Finish');
  const lines = await linesOf(desk, table);
  await expectAccessible(desk);
  return lines;
}

/** Looks at the event as the room does: on a phone, on the wall and on paper. */
async function lookAround(desk: Page, text: string, sheet: string) {
  const path = new URL(desk.url()).pathname.replace('/desk', '');
  for (const [address, device] of [
    [path, PHONE],
    [`${path}/projector`, LAPTOP],
    [`${path}/print/${sheet}`, LAPTOP],
  ] as const) {
    const page = await hall.visit(address, device);
    await see(page, text);
    await expectAccessible(page);
    await page.close();
  }
}

test('on club nights people tap their names, and a latecomer is fitted in', async () => {
  const desk = await organise('Club night', 5);
  const door = await desk.context().newPage();
  await door.goto(desk.url().replace(/desk.*/, 'door'));
  for (const name of ['Ann', 'Bo', 'Cy']) await button(door, name).click();
  await see(desk, '3 checked in so far');
  await pair(desk, 1);
  await see(door, 'Board 1');
  await button(door, 'Di').click();
  await see(button(door, /^Di/), 'Board 2');
  await expectAccessible(door);
  await enter(desk, '1–0', '1–0');
  await close(desk, 1);
  for (const name of ['Ann', 'Bo', 'Cy', 'Ed']) await button(door, name).click();
  await see(desk, '4 checked in so far');
  await pair(desk, 2);
  await lookAround(desk, 'Ann', 'standings');
  await enter(desk, '½–½', '½–½');
  await close(desk, 2);
  expect(await finish(desk, 'End the season')).toEqual(['1 Bo 17.5', '2 Cy 16.0', '3 Ann 8.0', '4 Ed 7.0', '5 Di 5.0']);
});

test('an all-play-all takes its results in any order, from the grid', async () => {
  const desk = await organise('All-play-all', 3, PHONE);
  await pair(desk, 1);
  await step(desk, 'To the grid');
  for (const [first, second] of [
    ['Ann', 'Cy'],
    ['Ann', 'Bo'],
    ['Bo', 'Cy'],
  ]) {
    await button(desk, new RegExp(`${first} against ${second}`)).click();
    await dialog(desk).getByRole('radio', { name: 'Draw' }).check();
    await submit(desk, 'Save the result');
    await expectAccessible(desk);
  }
  await lookAround(desk, 'Ann', 'grid');
  expect((await finish(desk)).map((line) => line.split(' ', 3).join(' '))).toEqual(['1= Ann 1', '1= Bo 1', '1= Cy 1']);
});

test('a cup has byes, a play-off, and a choice when a correction changes its bracket', async () => {
  const desk = await organise('Knockout', 3);
  await pair(desk, 1);
  await enter(desk, '½–½');
  await see(desk, 'Play-off');
  await tab(desk, 'Bracket');
  await see(desk.getByRole('region', { name: 'Bracket' }), 'Play-off');
  await tab(desk, 'Round');
  await button(desk, '1–0').last().click();
  await close(desk, 1);
  await pair(desk, 2);
  await tab(desk, 'Round');
  await desk.getByLabel('Round', { exact: true }).last().selectOption({ index: 0 });
  await button(desk, 'Correct').last().click();
  await dialog(desk).getByRole('radio', { name: 'Black won' }).check();
  await dialog(desk).getByRole('radio', { name: 'Draw that place again' }).check();
  await see(dialog(desk), '→');
  await submit(desk, 'Save the result');
  await lookAround(desk, 'Ann', 'bracket');
  await tab(desk, 'Bracket');
  await expectAccessible(desk);
  await tab(desk, 'Round');
  await desk.getByLabel('Round', { exact: true }).last().selectOption({ index: 1 });
  await see(row(desk, 1), 'Cy');
  await enter(desk, '1–0');
  await close(desk, 2);
  expect((await finish(desk)).map((line) => line.split(' ', 2).join(' '))).toEqual(['1 Ann', '2 Cy', '3 Bo']);
});

test('two schools play a match, with a reserve', async () => {
  const desk = await organise('Team match or league', 9, PHONE, [...Array(5).fill('Oak'), ...Array(4).fill('Elm')]);
  await tab(desk, 'Teams');
  await expectAccessible(desk);
  await pair(desk, 1);
  await button(desk, 'Line-up of Oak').click();
  await button(dialog(desk), 'Not here').first().click();
  await expectAccessible(desk);
  await submit(desk, 'Save');
  await see(row(desk, 4), 'Ed');
  await lookAround(desk, 'Oak', 'cards');
  await enter(desk, '1–0', '0–1', '½–½', '1–0');
  expect(await finish(desk, 'Finish the tournament', 'Teams')).toEqual(['1 Oak 2 2½ 0 0', '2 Elm 0 1½ 0 3']);
});

test('four schools play a team Swiss', async () => {
  const desk = await organise('Team Swiss', 8, LAPTOP, ['Oak', 'Elm', 'Ash', 'Yew', 'Oak', 'Elm', 'Ash', 'Yew']);
  await tab(desk, 'Set-up');
  await desk.getByLabel('Boards', { exact: true }).fill('2');
  for (let rounds = 5; rounds > 2; rounds--) await button(desk, 'Remove the last').click();
  await expectAccessible(desk);
  await button(desk, 'Save the settings').click();
  for (const round of [1, 2]) {
    await pair(desk, round);
    await enter(desk, '1–0', '½–½', '1–0', '0–1');
    await close(desk, round);
  }
  await lookAround(desk, 'Oak', 'teams');
  const teams = await finish(desk, 'Finish the tournament', 'Teams');
  expect(teams).toEqual(['1 Oak 4 3 6 4', '2= Ash 2 2½ 2 4', '2= Yew 2 2½ 2 4', '4 Elm 0 0 0 4']);
});
