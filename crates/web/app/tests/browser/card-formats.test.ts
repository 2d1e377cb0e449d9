import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { atTheBoard, choose, invite, start, truth } from './games';
import { button, expectAccessible, expectSquare, PHONE, photograph, see, tapMove, useHall } from './harness';

const hall = useHall();

const hand = (page: Page) => page.getByRole('list', { name: 'Your hand' });
const confirm = (page: Page) => button(page.getByRole('region', { name: /^Playing / }), 'Play').click();

/** Does something that never reaches the hall, which is then killed and started again. */
async function throughAnOutage(page: Page, act: () => Promise<unknown>) {
  hall.wifi(page).cut();
  await act();
  await hall.restart();
  hall.wifi(page).restore();
}

async function resign(page: Page) {
  await button(page, 'Resign').click();
  await button(page.getByRole('dialog'), 'Resign').click();
  await see(page, 'You lost');
}

async function ask(path: string, token: string, body?: object) {
  const request = { headers: { Authorization: `Bearer ${token}` }, ...(body && { method: 'POST' }) };
  return (await fetch(hall.url + path, { ...request, body: JSON.stringify(body) })).json();
}

test('two friends draft their decks, each seeing only their own picks, and play with them', async () => {
  const host = await hall.visit('/cards');
  await host.getByRole('link', { name: /^Draft/ }).click();
  await choose(host, 'Opponent', 'Friend');
  await choose(host, 'You play', 'White');
  const guest = await hall.visit(await invite(host), PHONE);
  await see(guest, 'The game begins with a draft');
  await button(guest, 'Join the game').click();

  const pack = (page: Page) => page.locator('[aria-label="The pack"] button');
  const names = (page: Page) => pack(page).evaluateAll((all) => all.map((card) => card.firstElementChild?.ariaLabel));
  async function take(page: Page, round: number) {
    await page.getByRole('heading', { name: `round ${round} of 12` }).waitFor();
    for (const place of [0, 1]) await pack(page).nth(place).dispatchEvent('click');
    if (round === 2 && page === guest) await expectAccessible(page);
    await button(page, 'Take these two').dispatchEvent('click');
  }
  await pack(host).first().waitFor();
  const opened = await names(host);
  await take(host, 1);
  await see(host, 'is still choosing');
  await throughAnOutage(guest, () => take(guest, 1));
  await see(guest, 'has passed you these');
  expect(await names(guest)).toEqual(opened.slice(2));
  await guest.reload();
  await see(guest, '2/24');
  for (let round = 2; round <= 12; round++) await Promise.all([host, guest].map((page) => take(page, round)));

  await atTheBoard(guest);
  await tapMove(host, 'e2', 'e4');
  await button(host, 'End turn').click();
  await guest.getByRole('img', { name: '19 in the deck' }).first().waitFor();
  await tapMove(guest, 'e7', 'e5');
  await button(guest, 'End turn').click();
  await resign(guest);
});

test('Jungle carries a deck against shogi, and its cards name ranks', async () => {
  const page = await hall.visit('/cards', PHONE);
  await page.getByRole('link', { name: /^Other armies/ }).click();
  await page.getByRole('button', { name: /^Your army/ }).click();
  await page.getByRole('button', { name: /^Jungle/ }).click();
  await see(page, 'Fair terms were measured without cards');
  await start(page);
  await page.getByRole('img', { name: 'leopard', exact: true }).waitFor();
  await throughAnOutage(page, () => tapMove(page, 'b3', 'a3'));
  await button(page, 'End turn').click();
  await see(page, 'Move a piece or play a card.');
  await page.getByRole('tab', { name: 'Rules' }).click();
  await page
    .getByRole('img', { name: /Swap your Lieutenant with your General/ })
    .first()
    .waitFor();
  await resign(page);
});

test('a card is designed with no file, words itself, is tested, and is played from a deck’s builder', async () => {
  const page = await hall.visit('/cards/editor', PHONE);
  await see(page, 'Choose what the card does.');
  await button(page, 'Remove a piece').click();
  const target = page.getByRole('group', { name: 'Target 1' });
  await button(target, 'Queen').click();
  await button(target, 'Pawn').click();
  await page.getByLabel(/^Cost/).fill('1');
  await page.getByLabel('Name').fill('<b>Doom</b>');
  await page.reload();
  await see(page, 'Remove an enemy queen.');
  await throughAnOutage(page, () => button(page, 'Let the bots test it').click());
  await see(page, 'It is too strong.');
  await expectAccessible(page);

  await button(page, 'Add it to a deck').click();
  await button(page, 'A copy of Bastion').click();
  await see(page, 'this one has 25');
  await page.getByRole('link', { name: 'Change <b>Doom</b>' }).click();
  await button(page, 'Try it against the bot').click();
  await hand(page)
    .getByRole('button', { name: /^<b>Doom/ })
    .first()
    .click();
  await confirm(page);
  await expectSquare(page, 'd8');
  await button(page, 'End turn').click();
  await see(page, 'Move a piece or play a card.');
  await resign(page);
});

/** Plays White's turns as the engine advises, until the game is over. */
async function playOut(page: Page, token: string) {
  const path = `/api/games/${(await truth(hall, page)).id}`;
  for (let view = await ask(path, token); view.status !== 'over'; view = await ask(path, token)) {
    if (view.turn !== 'white') await page.waitForTimeout(50);
    else if (view.legal.includes('end')) await ask(`${path}/actions`, token, { seq: view.seq, action: 'end' });
    else {
      const { lines } = await ask('/api/analysis/lines', token, {
        armies: { white: 'chess' },
        fen: view.fen,
        think_ms: 60,
      });
      await ask(`${path}/actions`, token, { seq: view.seq, action: lines?.[0]?.moves[0].move ?? view.legal[0] });
    }
  }
}

test('a win on the ladder is reviewed, and opens the next rung', async () => {
  const page = await hall.visit('/cards/ladder');
  await see(page, '0 of 12 beaten');
  expect(await page.getByRole('button', { name: /The Scout/ }).isDisabled()).toBe(true);
  const made = page.waitForResponse(/api\/cards\/ladder\/1/);
  await button(page, 'Play the Page').click();
  const { seats } = await (await made).json();
  await hand(page).waitFor();
  await throughAnOutage(page, () => tapMove(page, 'e2', 'e4'));
  await button(page, 'End turn').click();
  await playOut(page, seats.white);
  await see(page, 'You won');

  await throughAnOutage(page, () => button(page, 'Review the game').click());
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  await page
    .getByRole('region', { name: 'Review' })
    .getByRole('row', { name: /^Black/ })
    .getByRole('button')
    .last()
    .click();
  const pieces = () => page.locator('[data-place]').evaluateAll((all) => all.map((square) => square.ariaLabel));
  const played = await pieces();
  await photograph(page);
  await button(page, /was better$/).click();
  await expect.poll(pieces).not.toEqual(played);
  await expectAccessible(page);

  await button(page, 'Close the review').click();
  await page.getByRole('link', { name: 'On up the ladder' }).click();
  await button(page, 'Play the Scout').waitFor();
  await see(page, '1 of 12 beaten');
});
