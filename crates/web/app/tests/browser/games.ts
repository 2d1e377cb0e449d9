// Ways into a game, and things to ask of one, for the tests of every kind of game.
import type { Page } from 'playwright-core';
import { button, place, tapMove, type useHall } from './harness';

type Hall = ReturnType<typeof useHall>;

export function choose(page: Page, group: string, option: string | RegExp) {
  return page.getByRole('group', { name: group, exact: true }).getByRole('radio', { name: option }).first().check();
}

export async function start(page: Page) {
  await button(page, 'Start the game').click();
  await atTheBoard(page);
}

export async function atTheBoard(page: Page) {
  await page.waitForURL(/\/game\//);
  await place(page, 'a1').waitFor();
}

/** Submits the form for a game with a friend, and returns the link. */
export async function invite(page: Page): Promise<string> {
  await button(page, 'Create the invitation').click();
  const link = await page.getByLabel('Invitation link').inputValue();
  // The address bar is an invitation too.
  await page.waitForURL(({ hash }) => hash === new URL(link).hash);
  return link;
}

/** A game made through the API, with a device in each seat. */
export async function seatTwo(hall: Hall, setup: object): Promise<[Page, Page]> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(setup) };
  const { id, seats } = await (await fetch(`${hall.url}/api/games`, request)).json();
  const sit = async (token: string) => {
    const page = await hall.visit(`/game/${id}#${token}`);
    await atTheBoard(page);
    return page;
  };
  return [await sit(seats.white), await sit(seats.black)];
}

export function moveList(page: Page): Promise<string[]> {
  return page.getByRole('list', { name: 'Moves' }).getByRole('button').allInnerTexts();
}

/** Plays moves such as `e2 e4` on alternating devices, each once every device shows the one before. */
export async function play(devices: Page[], ...moves: string[]) {
  const before = (await moveList(devices[0])).length;
  for (const [index, move] of moves.entries()) {
    const [from, to] = move.split(' ');
    await tapMove(devices[index % devices.length], from, to);
    for (const page of devices) {
      await page
        .getByRole('list', { name: 'Moves' })
        .getByRole('button')
        .nth(before + index)
        .waitFor();
    }
  }
}

/** What the server itself holds of the game that a page shows. */
export async function truth(hall: Hall, page: Page) {
  return (await fetch(`${hall.url}/api/games/${new URL(page.url()).pathname.split('/').at(-1)}`)).json();
}

export async function secondsShown(page: Page, side: string): Promise<number> {
  const [minutes, seconds] = (await page.getByRole('timer', { name: side }).innerText()).split(':').map(Number);
  return minutes * 60 + seconds;
}
