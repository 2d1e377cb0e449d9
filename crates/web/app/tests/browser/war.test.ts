import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { atTheBoard, choose, invite, moveList, play, secondsShown, start } from './games';
import { button, dragMove, expectAccessible, expectSquare, PHONE, place, see, tapMove, useHall } from './harness';

const hall = useHall();

async function pickArmy(page: Page, field: string, army: string) {
  await button(page, new RegExp(`^${field}`)).click();
  await button(page.getByRole('dialog'), new RegExp(`^${army}`)).click();
  await button(page, `${field} ${army}`).waitFor();
}

const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const strength = (page: Page, total: number) => see(page.getByRole('status'), new RegExp(`^${total}$`));

test('an army is built by tapping, tried, saved, shared and played, and an edit leaves its game alone', async () => {
  const page = await hall.visit('/');
  await page
    .getByRole('link', { name: /^Chess War/ })
    .last()
    .click();
  await button(page, 'Design an army').click();
  await strength(page, 64);
  await page.getByLabel('The army’s name').fill('Caravan');

  await button(page, 'New piece').click();
  await button(page, 'Start from a blank piece').click();
  await page.getByLabel('Name', { exact: true }).fill('camel');
  await page.getByRole('gridcell', { name: ', 1 right, 3 forward' }).click();
  await see(page, '3 squares one way and 1 the other');

  await tab(page, 'Set-up');
  await place(page, 'd7').click();
  await see(page.getByRole('list', { name: 'Faults' }), /own half.*d7/);
  await page.locator('[data-mark="fault"][data-on="d7"]').waitFor();
  await page.keyboard.press('Control+z');
  await place(page, 'h3').click();
  await see(page, 'Ready to play');
  await strength(page, 67);
  await expectAccessible(page);

  await page.reload();
  await tab(page, 'Try it');
  await tapMove(page, 'h3', 'g6');
  await see(page, 'Black to move');

  await button(page, 'Save').click();
  await page.getByRole('heading', { name: 'Caravan' }).waitFor();
  const armyPage = page.url();
  await expectAccessible(page);

  const friend = await hall.visit(armyPage, PHONE);
  await see(friend, '1 × Camel');
  const [file] = await Promise.all([friend.waitForEvent('download'), button(friend, 'Download').click()]);
  expect(file.suggestedFilename()).toBe('caravan.toml');
  await friend.getByRole('link', { name: 'All armies' }).click();
  await friend.getByLabel('Import a file').setInputFiles(await file.path());
  await friend.waitForURL((url) => armyPage.endsWith(url.pathname));

  await page.getByRole('link', { name: 'Play this army' }).click();
  await pickArmy(page, 'The bot’s army', 'Chess');
  await start(page);
  const game = page.url();
  await tapMove(page, 'h3', 'e4');
  await expect.poll(() => moveList(page)).toHaveLength(2);

  await page.goto(armyPage);
  await button(page, 'Edit').click();
  await button(page.getByRole('group', { name: 'The army’s pieces' }), 'camel').click();
  await button(page, 'Remove the camel').click();
  await strength(page, 64);
  await button(page, 'Save').click();
  await page.getByRole('heading', { name: 'Caravan' }).waitFor();
  await page.goto(game);
  await expectSquare(page, 'e4, white camel');
});

test('friends agree on shogi against chess, and the shogi side drops a turncoat queen', async () => {
  const white = await hall.visit('/play/friend?game=war');
  await choose(white, 'You play', 'White');
  const black = await hall.visit(await invite(white), PHONE);
  await button(black, 'Join and pick an army').click();

  await button(white, 'Accept this match-up').click();
  await see(black, 'Accepted');
  await pickArmy(black, 'Your army', 'Shogi');
  for (const page of [white, black]) {
    await see(page.getByRole('group', { name: 'Terms' }), /Shogi plays without|Chess gets an extra/);
    await see(page.getByRole('list', { name: 'Rules' }), /turncoat/);
  }
  await expectAccessible(black);
  await black.getByRole('radio', { name: /^Pure terms/ }).click();
  await see(white, 'This is no real game: Shogi wins nearly every time.');

  await button(white, 'Handicap').click();
  await place(white, 'a1').click();
  await expectSquare(black, 'a1, removed');
  await see(black, 'White starts 1 piece short');
  await button(black, 'Change the clocks').click();
  await choose(black, 'Clock', 'Custom');
  await black.getByLabel('Different times').check();
  await black.getByRole('group', { name: 'You', exact: true }).getByLabel('Minutes').fill('25');
  await button(black, 'Propose').click();
  await see(white, 'Black 25+5');
  for (const page of [white, black]) await button(page, 'Accept this match-up').click();
  await Promise.all([atTheBoard(white), atTheBoard(black)]);
  await expectSquare(white, 'a1');
  expect(await secondsShown(white, 'Black')).toBe(25 * 60);

  await place(white, 'a9').click();
  await see(white.getByRole('region', { name: 'The tapped piece' }), 'Lance');
  await see(white.getByRole('region', { name: 'The tapped piece' }), 'Lieutenant');

  await play([white, black], 'e2 e4', 'h7 h6', 'd1 h5', 'h6 h5', 'a2 a3');
  await dragMove(black, 'black Q~@', 'e5');
  await expectSquare(white, 'e5, black turncoat queen');
  await play([white, black], 'b2 b3', 'e5 e4');
  await see(white, 'Black turncoat queen e5 to e4, check.');
  await play([white], 'f1 e2');
  await tapMove(black, 'black P~@', 'c5');
  await expectSquare(white, 'c5, black turncoat pawn');
  await expectAccessible(black);

  await button(white, 'Resign').click();
  await button(white.getByRole('dialog'), 'Resign').click();
  await button(white, 'Swap armies').click();
  await button(black, 'Accept').click();
  await expectSquare(white, 'a9, black lance');
  await see(white.locator('[data-player="black"]'), 'you');
});

test('xiangqi against Jungle shows all their terrain, and shogi asks whether to promote', async () => {
  const page = await hall.visit('/armies', PHONE);
  await see(page, 'Capablanca');
  await expectAccessible(page);
  await page.goto('/play/screen?army=xiangqi&enemy=jungle');
  await see(page, 'Jungle wins by bringing any piece to the far rank');
  await start(page);
  const terrain = await page.locator('[data-terrain]').evaluateAll((all) => all.map((zone) => zone.dataset.terrain));
  expect(terrain).toEqual(['river', 'palace', 'lake', 'trap', 'den', 'finish']);
  await expectSquare(page, 'e10, black den');

  await page.goto('/play/screen?game=shogi');
  await start(page);
  await play([page], 'c3 c4', 'g7 g6');
  await tapMove(page, 'b2', 'h8');
  const choices = page.getByRole('group', { name: 'Promote to' }).getByRole('button');
  await choices.nth(1).waitFor();
  await choices.filter({ hasText: /horse/i }).tap();
  await expect.poll(() => place(page, 'h8').getAttribute('aria-label')).toMatch(/sente .*horse/);
  await expect.poll(() => place(page, 'white B@').getAttribute('aria-label')).toBe('sente bishop, 1 in hand');
});
