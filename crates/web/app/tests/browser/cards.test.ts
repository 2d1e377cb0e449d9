import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { atTheBoard, choose, invite, moveList, start } from './games';
import { button, expectAccessible, expectSquare, LAPTOP, PHONE, place, see, tapMove, useHall } from './harness';

const hall = useHall();

const hand = (page: Page) => page.getByRole('list', { name: 'Your hand' });
const pick = (page: Page, name: string) =>
  hand(page)
    .getByRole('button', { name: new RegExp(`^${name},`) })
    .first()
    .click();
const confirm = (page: Page) => button(page.getByRole('region', { name: /^Playing / }), 'Play').click();

/** A phone for White and a laptop for Black, in a game that was dealt until these cards were in the first hands. */
async function dealtWith(wanted: Record<'white' | 'black', string[]>): Promise<[Page, Page]> {
  const body = JSON.stringify({ game: 'cards', decks: { white: 'bastion', black: 'trickster' } });
  for (let attempt = 0; attempt < 3000; attempt++) {
    const { id, seats } = await (await fetch(`${hall.url}/api/games`, { method: 'POST', body })).json();
    const holds = async (side: 'white' | 'black') => {
      const headers = { Authorization: `Bearer ${seats[side]}` };
      const view = await (await fetch(`${hall.url}/api/games/${id}`, { headers })).json();
      return wanted[side].every((card) => view.hand.includes(card));
    };
    if ((await holds('white')) && (await holds('black'))) {
      return [await hall.visit(`/game/${id}#${seats.white}`, PHONE), await hall.visit(`/game/${id}#${seats.black}`)];
    }
  }
  throw new Error('those hands were never dealt');
}

test('an action, a permanent, and an instant in the opponent’s turn; then a replay with both hands', async () => {
  const [white, black] = await dealtWith({ white: ['card-forced-march', 'card-pikemen'], black: ['card-siphon'] });
  await pick(white, 'Pikemen');
  await see(white, 'It costs 2 mana, and you have 1.');
  await button(white, 'Back').click();
  await tapMove(white, 'e2', 'e4');
  await button(white, 'End turn').click();
  await black.getByRole('switch', { name: /End my turn/ }).check();
  await tapMove(black, 'e7', 'e5');

  await see(white, 'Move a piece or play a card.');
  await pick(white, 'Forced March');
  await place(white, 'b2').click();
  await expectSquare(white, 'c4, white pawn');
  await see(white, 'This uses your move.');
  await expectAccessible(white);
  await button(white, 'Cancel').click();
  await expectSquare(white, 'c4');
  expect(await moveList(black)).toEqual(['e4', 'e5']);
  await pick(white, 'Forced March');
  await place(white, 'a2').click();
  await confirm(white);
  await expectSquare(black, 'b4, white pawn');
  await button(white, 'End turn').click();
  await tapMove(black, 'h7', 'h6');
  await tapMove(white, 'h2', 'h3');

  await pick(black, 'Siphon');
  await confirm(black);
  await see(white, /Black played Siphon/);
  await white.getByRole('img', { name: '0 mana, and 10 in the pool' }).waitFor();
  await button(white, 'End turn').click();
  await tapMove(black, 'g7', 'g6');
  await tapMove(white, 'g2', 'g3');
  await button(white, 'End turn').click();
  await tapMove(black, 'd7', 'd6');

  await see(white, 'Move a piece or play a card.');
  await pick(white, 'Pikemen');
  await confirm(white);
  await see(black.getByRole('list', { name: 'Cards in effect' }), "Ends after 3 of White's captures.");
  await expect.poll(() => place(black, 'e4').getAttribute('aria-label')).toContain('moves changed');
  await hand(white)
    .getByRole('button', { name: /^Discard/ })
    .first()
    .click();
  await see(white, 'These never return.');
  await expectAccessible(white);
  await button(white, 'Discard 1 and end').click();
  await tapMove(black, 'a7', 'a6');
  await tapMove(white, 'e4', 'e5');
  await expect.poll(() => moveList(black)).toContain('Discards 1');
  await expectAccessible(black);

  await button(black, 'Resign').click();
  await button(black.getByRole('dialog'), 'Resign').click();
  await button(black, 'Go to the start').click();
  await black
    .getByRole('group', { name: 'White’s hand' })
    .getByRole('img', { name: /^Forced March/ })
    .waitFor();
  await expectAccessible(black);
});

test('a newcomer is guided from the home page through a game against the bot', async () => {
  const page = await hall.visit('/', PHONE);
  await page.getByRole('link', { name: /Card chess/ }).click();
  await see(page, 'New to it?');
  await expectAccessible(page);
  await button(page, 'Play a guided game').click();
  await see(page, 'Start with any chess move.');
  await tapMove(page, 'h2', 'h3');
  await button(page, 'End turn').click();
  await see(page, 'Move a piece or play a card.');
  await see(page, 'Tap Forced March');
  await pick(page, 'Forced March');
  await place(page, 'a2').click();
  await confirm(page);
  await button(page, 'End turn').click();
  await see(page, 'Move a piece or play a card.');
  await pick(page, 'Stone Wall');
  // The bot may have built a wall of its own.
  const square = (await place(page, 'e3').getAttribute('aria-label'))?.includes('wall') ? 'f3' : 'e3';
  await place(page, square).click();
  await confirm(page);
  await see(page.getByRole('complementary', { name: 'Guide' }), 'Tap “End turn”');
  await page.reload();
  await expect.poll(() => place(page, square).getAttribute('aria-label')).toContain('wall');
});

test('on one screen a hand is covered whenever the device changes hands', async () => {
  const page = await hall.visit('/cards', PHONE);
  await choose(page, 'Opponent', 'One screen');
  await start(page);
  const cards = async () =>
    hand(page)
      .getByRole('img')
      .evaluateAll((all) => all.map((card) => card.ariaLabel));
  await button(page, 'Show White’s hand').click();
  await hand(page).waitFor();
  const whites = await cards();
  await tapMove(page, 'e2', 'e4');
  await button(page, 'Let Black play an instant').click();
  await button(page, 'Show Black’s hand').waitFor();
  expect(await hand(page).count()).toBe(0);
  await button(page, 'Show Black’s hand').click();
  await expect.poll(cards).not.toEqual(whites);
  await button(page, 'Hand back to White').click();
  await button(page, 'Show White’s hand').click();
  await button(page, 'End turn').click();
  await button(page, 'Show Black’s hand').waitFor();
  expect(await hand(page).count()).toBe(0);
  await expectAccessible(page);
});

const CLUB_FILE = `[[card]]
id = "card-tea-break"
name = "Tea <b>Break</b>"
kind = "instant"
cost = 0
art = "☕"
text = "Take a mana."
effects = [{ do = "mana", amount = 1 }]
`;

test('a deck with a club’s card is built, shared by link, and played by a friend', async () => {
  const host = await hall.visit('/cards/deck/vanguard', LAPTOP);
  await button(host, 'Copy and change').click();
  const file = { name: 'club.toml', mimeType: 'text/plain', buffer: Buffer.from(CLUB_FILE) };
  await host.getByLabel('Add a club’s cards').setInputFiles(file);
  await button(host, 'Add Tea <b>Break</b>').click();
  await see(host, 'A deck has 24 cards, and this one has 25.');
  expect(await button(host, 'Add Blink').isDisabled()).toBe(true);
  await button(host, 'Take out Vault').click();
  await expectAccessible(host);
  await button(host, 'Share').click();
  const friend = await hall.visit(await host.getByLabel('Link to the deck').inputValue(), PHONE);
  await button(host, 'Close').click();
  await button(friend, 'Save to my decks').click();
  await button(friend, 'Play with it').click();

  await button(host, 'Play with it').click();
  await choose(host, 'Opponent', 'Friend');
  await friend.goto((await invite(host)).replace(/^https?:\/\/[^/]+/, ''));
  await friend.getByRole('img', { name: /^Tea <b>Break/ }).waitFor();
  await expectAccessible(friend);
  await button(friend, 'Join the game').click();
  await atTheBoard(friend);
  await expect.poll(() => hand(friend).getByRole('listitem').count()).toBe(5);
});
