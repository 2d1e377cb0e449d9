import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { dialog, linesOf, link, row, step, submit, tab } from './desk';
import { atTheBoard, choose, play } from './games';
import { button, expectAccessible, PHONE, see, useHall } from './harness';

const hall = useHall();

/** Creates a mess-hall event of two rounds, and leaves its set-up open and unsaved. */
async function organise(name: string, where: string): Promise<Page> {
  const desk = await hall.visit('/');
  await desk
    .getByRole('main')
    .getByRole('link', { name: /^Tournaments/ })
    .click();
  await desk.getByLabel('Name of the tournament').fill(name);
  await desk.getByRole('radio', { name: 'Mess hall' }).check();
  await choose(desk, 'Games are played', where);
  await button(desk, 'Create the tournament').click();
  await desk.getByLabel('Players at the start').fill('12');
  await see(desk, 'there may be no pairing');
  for (let rounds = 12; rounds > 2; rounds--) await button(desk, 'Remove the last').click();
  return desk;
}

async function register(desk: Page, name: string): Promise<Page> {
  await tab(desk, 'Share and print');
  const phone = await hall.visit(await desk.getByLabel("The event's link").inputValue(), PHONE);
  await phone.getByLabel('Name', { exact: true }).fill(name);
  await button(phone, 'Register').click();
  await see(phone, 'You have a seat');
  return phone;
}

async function publish(desk: Page, round: number, minutesAgo: number) {
  const start = new Date(Date.now() - (minutesAgo + new Date().getTimezoneOffset()) * 60_000);
  await desk.getByLabel('Start', { exact: true }).fill(start.toISOString().slice(0, 16));
  await button(desk, `Publish round ${round}`).click();
  await submit(desk, 'Publish');
}

async function closeRound(desk: Page, round: number, cut: string) {
  await step(desk, `Close round ${round}`);
  await see(dialog(desk), cut);
  await submit(desk, 'Close the round');
}

async function finish(desk: Page): Promise<string[]> {
  await step(desk, 'Finish the tournament');
  await submit(desk, 'Finish');
  return linesOf(desk, 'Standings');
}

test('an event on real boards goes from the sign-up sheet to the final standings', async () => {
  const desk = await organise('Winter open', 'On real boards');
  await desk.getByRole('switch', { name: 'Check-in' }).check();
  await button(desk, 'Save the settings').click();
  await step(desk, 'Paste a sheet');
  await desk
    .getByLabel('Paste it here')
    .fill('Name\tElo\nAnn\t1900\nBo\t1800\nCy\t1700\nDi\t1600\nEd\t1500\nFay\t1400\nGus\thigh\n');
  await see(desk, 'Line 8');
  await submit(desk, 'Add 6 players');
  const zoe = await register(desk, 'Zoë');

  await button(desk, "The assistant's link").click();
  const assistant = await hall.visit(await desk.getByLabel('Link for the role').inputValue(), PHONE);
  await submit(desk, 'Close');
  for (const typed of ['ann', 'bo', 'cy', 'di', 'ed', 'fay', 'zoe']) {
    await assistant.getByLabel('Find a name').fill(typed);
    await assistant.keyboard.press('Enter');
  }
  await button(assistant, 'Add walk-in').click();
  await assistant.getByLabel('Name', { exact: true }).fill('Walt');
  await submit(assistant, 'Add');
  await see(assistant, 'Present 8');
  await expectAccessible(assistant);

  // Ann–Ed, Fay–Bo, Cy–Zoë, Walt–Di. Ed and Fay never sit down.
  await see(desk, '8 players would be paired');
  await step(desk, 'Pair round 1');
  await publish(desk, 1, 12);
  await see(zoe, /Board 3\s+Black/);
  expect(await link(zoe, 'Chess clock').getAttribute('href')).toBe(
    '/clock?minutes=30&increment=0&white=Cy&black=Zo%C3%AB',
  );
  await expectAccessible(zoe);
  await step(assistant, 'Who is missing?');
  for (const name of ['Ed', 'Fay']) await button(dialog(assistant), name).click();
  await submit(assistant, 'Done');
  await see(desk, '2 players are too late');
  await step(desk, 'Who is missing?');
  await see(dialog(desk), 'New game: Ann – Bo');
  await submit(desk, 'Disqualify 2 and pair again');

  await button(zoe, 'Call the arbiter').click();
  await step(desk, 'See the calls');
  await button(desk, 'Open board 3').click();
  await button(desk, 'Judge a claim').click();
  await choose(desk, 'Claimant', 'Black');
  await desk.getByLabel("Black's pawns").selectOption('0');
  await see(dialog(desk), 'Black has no winning material');
  await submit(desk, 'Rule ½–½');
  await see(zoe, 'Result saved: ½–½');

  await tab(assistant, 'Round');
  hall.wifi(assistant).cutReplies();
  await button(row(assistant, 4), '1–0').click();
  await see(assistant, '1 entry waiting to send');
  await hall.restart();
  hall.wifi(assistant).restore();
  await see(row(assistant, 4), 'saved');
  await see(assistant, '1 result of 3 to come');
  await step(desk, 'Enter results');
  await desk.keyboard.type('1 1');
  await see(desk, /Ann\s+1–0\s+Bo/);
  await desk.keyboard.press('Enter');
  await closeRound(desk, 1, 'Nobody is cut');

  await step(desk, 'Pair round 2');
  await button(desk, 'Publish round 2').click();
  await see(zoe, 'Report the result');
  await desk.getByLabel('Round', { exact: true }).last().selectOption('Round 1');
  await button(row(desk, 4), 'Correct').click();
  await choose(desk, 'Walt – Di', '0–1');
  await choose(desk, 'Round 2 is paired already', 'Pair again');
  await see(dialog(desk), /Di: Points 0 → 1/);
  await see(dialog(desk), 'Board 1: Walt – Ann → Zoë – Ann');
  await expectAccessible(desk);
  await submit(desk, 'Save the result');
  await tab(desk, 'Log');
  await button(desk, 'Undo').first().click();
  await submit(desk, 'Undo');
  await see(desk, 'Undone: Round 1, board 4');

  await zoe.getByText('Report the result').click();
  await button(zoe, 'I won').click();
  await see(zoe, 'Sent.');
  const seat = Number(/Board (\d)/.exec(await zoe.getByRole('region', { name: 'Your game' }).innerText())?.[1]);
  for (const board of [1, 2, 3]) await button(row(assistant, board), '½–½').click();
  await step(desk, 'Go to the results');
  await button(row(desk, seat), 'Settle').click();
  await dialog(desk).getByRole('radio', { name: 'Draw' }).check();
  await submit(desk, 'Save the result');
  await closeRound(desk, 2, 'Nobody is cut');
  expect((await finish(desk)).slice(0, 3)).toEqual([
    '1= Ann 1½ 2½ = 1 + 1½',
    '1= Walt 1½ 2½ = 1 + 1½',
    '3= Cy 1 1½ = ½ + 1',
  ]);
  await expectAccessible(desk);
  await see(zoe, 'The tournament is over');
  await see(zoe, 'You share place 3 of 8.');
});

test('an online event reports its own results', async () => {
  const desk = await organise('Screen open', 'Online');
  await button(desk, 'Save the settings').click();
  const [ann, bo] = [await register(desk, 'Ann'), await register(desk, 'Bo')];
  await step(desk, 'Pair round 1');
  await publish(desk, 1, 2);
  for (const phone of [ann, bo]) await atTheBoard(phone);
  await play([ann, bo], 'f2 f3', 'e7 e5');
  await tab(desk, 'Arbiter');
  await desk.getByLabel('Reason for a pause').fill('The wifi is down');
  await button(desk, 'Pause all games').click();
  await see(ann, /The game is paused.*The wifi is down/s);
  await step(desk, 'Resume all games');
  await play([ann, bo], 'g2 g4', 'd8 h4');
  await link(bo, 'Back to the tournament').click();
  await see(bo, 'Result saved: 0–1');

  await closeRound(desk, 1, 'Nobody is cut');
  await step(desk, 'Pair round 2');
  await see(desk, 'Round 2 cannot be paired');
  await step(desk, 'Finish the tournament here');
  await submit(desk, 'Finish');
  await see(desk.getByRole('row').nth(1), 'Bo');
  const pgn = await fetch(hall.url + (await link(desk, 'PGN').getAttribute('href')));
  expect(await pgn.text()).toMatch(/\[Event "Screen open"\][^]*Qh4#/);
});
