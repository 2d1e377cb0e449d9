import { expect, test } from 'vitest';
import { dialog, linesOf, link, row, step, submit } from './desk';
import { button, expectAccessible, PHONE, see, useHall } from './harness';

const hall = useHall();

test('a secretary keeps the register, and an event of it makes ratings and a season', async () => {
  const page = await hall.visit('/sign-up', PHONE);
  await page.getByLabel('Name', { exact: true }).fill('Secretary');
  await page.getByLabel('Password', { exact: true }).fill('rook lifts at dawn');
  await button(page, 'Create the account').click();
  await see(page, 'Welcome');
  hall.command('member', 'admin', 'Secretary');

  await page.goto('/club?tab=register');
  const list = {
    name: 'list.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('FIDE id,Name,Elo,Born\n123456,"Lee, Ann",1900,2015\n'),
  };
  await page.getByLabel('Load a list').setInputFiles(list);
  await see(page, 'People in the list: 1.');
  await button(page, 'Add a person').click();
  await dialog(page).getByLabel('Name', { exact: true }).fill('ann le');
  await see(dialog(page), 'In the rating list');
  await button(dialog(page), /Lee, Ann/).click();
  expect(await page.getByLabel('FIDE id').inputValue()).toBe('123456');
  await submit(page, 'Save');
  await button(page, 'Import a sheet').click();
  await page.getByLabel('Paste it here').fill('Name\tBorn\nAnn Lee\t2015-03-24\nBo Chan\t2014-01-31\nBob Chan\t\n');
  await see(page, 'on the list already');
  await expectAccessible(page);
  await submit(page, 'Take 2 people');
  await button(page, 'Add a person').click();
  await dialog(page).getByLabel('Name', { exact: true }).fill('bo chan');
  await button(dialog(page), 'Save').click();
  await see(page, 'seems to have them already');
  await submit(page, 'Cancel');
  await link(page, 'Bo Chan').click();
  await button(page, 'Merge a duplicate').click();
  await dialog(page).getByLabel('Find a name').fill('bob');
  await dialog(page).getByRole('radio').check();
  await submit(page, 'Merge');

  await page.goto('/events');
  await page.getByLabel('Name of the tournament').fill('Autumn rapid');
  await page.getByRole('radio', { name: 'All-play-all' }).check();
  await button(page, 'Create the tournament').click();
  await step(page, 'From the register');
  await see(dialog(page), 'Bo Chan');
  await button(page, 'Tick all').click();
  await submit(page, 'Add 2 players');
  await step(page, 'Pair round 1');
  await button(page, 'Publish round 1').click();
  await button(row(page, 1), '1–0').click();
  await see(page, 'Finish the tournament');

  const visitor = await hall.visit('/club');
  await see(visitor.getByRole('row', { name: /Lee, Ann/ }), '1662?');
  await page.goto('/club?tab=seasons');
  await button(page, 'New season').click();
  await dialog(page).getByLabel('Name', { exact: true }).fill('Grand prix');
  await page.getByLabel('Autumn rapid').check();
  await expectAccessible(page);
  await submit(page, 'Save');
  expect(await linesOf(page, 'Grand prix')).toEqual(['1 Lee, Ann 10 10', '2 Bo Chan 8 8']);

  // Two provisional club ratings do not outweigh one outside rating.
  const season = page.url();
  await page.goto('/events');
  await page.getByLabel('Name of the tournament').fill('Open');
  await button(page, 'Create the tournament').click();
  await step(page, 'From the register');
  await see(dialog(page), 'Bo Chan');
  expect(await dialog(page).getByRole('radio', { name: 'Outside rating' }).isChecked()).toBe(true);
  await page.goto(season);

  await link(page, 'Bo Chan').click();
  await see(page, '2014-01-31');
  await expectAccessible(page);
  await button(page, 'Erase').click();
  await submit(page, 'Erase for good');
  await see(page, '1 person');
  await expectAccessible(page);
  await link(visitor, 'Lee, Ann').click();
  await see(visitor, 'N.N.');
  expect(await visitor.getByText(/Bo Chan|2015/).count()).toBe(0);
});
