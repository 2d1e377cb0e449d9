import { expect, test } from 'vitest';
import { atTheBoard, choose, invite, moveList, play, seatTwo, secondsShown, truth } from './games';
import { button, dragMove, expectAccessible, expectSquare, PHONE, place, see, tapMove, useHall } from './harness';

const hall = useHall();

test('two browsers play to mate through dropped connections, outside a secure context', async () => {
  const white = await hall.visit('/');
  expect(await white.evaluate(() => isSecureContext)).toBe(false);
  await white.getByRole('link', { name: 'Play a friend' }).click();
  await choose(white, 'You play', 'White');
  await choose(white, 'Clock', '15+10');
  await white.getByLabel('Your name').fill('Host <b>');
  const link = await invite(white);
  await button(white, 'Copy').click();
  await see(white, 'Link copied');

  const black = await hall.visit(link, PHONE);
  await see(black, 'Host <b> invites you');
  await black.getByLabel('Your name').fill('Guest');
  await button(black, 'Join the game').click();
  await Promise.all([atTheBoard(white), atTheBoard(black)]);

  const watcher = await hall.visit(link);
  await see(watcher, 'This seat is taken');
  await watcher.getByRole('link', { name: 'Watch the game' }).click();
  await see(white, '1 watching');

  await dragMove(white, 'e2', 'e4');
  await expectSquare(black, 'e4, white pawn');
  await place(black, 'e7').tap();
  await place(black, 'e5').tap();
  await expectSquare(white, 'e5, black pawn');
  for (const page of [white, black]) await page.evaluate(() => (document.body.dataset.loaded = 'once'));

  // A move that never reaches the hall.
  hall.wifi(white).cut();
  await tapMove(white, 'f1', 'c4');
  await see(white, 'Not sent yet');
  await see(white, 'Connection lost');
  expect((await truth(hall, white)).moves).toHaveLength(2);
  hall.wifi(white).restore();
  await expectSquare(black, 'c4, white bishop');
  await white.getByText('Not sent yet').waitFor({ state: 'hidden' });

  // A move that arrives while its answer is lost, and twenty seconds in which the game goes on unseen.
  hall.wifi(black).cutReplies();
  await tapMove(black, 'b8', 'c6');
  await expectSquare(white, 'c6, black knight');
  hall.wifi(black).cut();
  await tapMove(white, 'd1', 'h5');
  await see(black, 'Not sent yet');
  const blackTime = async () => (await truth(hall, white)).clock.left_ms.black / 1000;
  const before = await blackTime();
  await expect.poll(blackTime, { interval: 1000 }).toBeLessThan(before - 20);
  await expectSquare(black, 'h5');
  hall.wifi(black).restore();
  await expectSquare(black, 'h5, white queen');
  await black.getByText('Not sent yet').waitFor({ state: 'hidden' });
  await expect.poll(async () => Math.abs((await secondsShown(black, 'Black')) - (await blackTime()))).toBeLessThan(2);

  await play([black, white], 'g8 f6', 'h5 f7');
  await see(white, 'You won');
  await see(black, 'You lost');
  await see(watcher, /checkmate/i);
  for (const page of [white, black, watcher]) {
    expect(await moveList(page)).toEqual(['e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6', 'Qxf7#']);
    await expectAccessible(page);
  }
  for (const page of [white, black]) expect(await page.locator('body').getAttribute('data-loaded')).toBe('once');
  await see(white.getByRole('group', { name: 'Material that white has more' }), '+1');

  const finished = white.url();
  await button(black, 'Rematch').click();
  await button(white, 'Accept').click();
  await Promise.all([white, black].map((page) => page.waitForURL((url) => !finished.endsWith(url.pathname))));
  await play([black, white], 'd2 d4', 'd7 d5');

  await white.getByRole('link', { name: 'My games' }).click();
  await see(white.getByRole('region', { name: 'In progress' }), 'Guest – Host <b>');
  await see(white.getByRole('region', { name: 'Finished' }), '1–0');
});

test('a move that is not sent yet still goes out after its player has left the page', async () => {
  const [white, black] = await seatTwo(hall, { game: 'chess' });
  hall.wifi(white).cut();
  await tapMove(white, 'e2', 'e4');
  await see(white, 'Not sent yet');
  await white.getByRole('link', { name: 'My games' }).click();
  await place(white, 'e2').waitFor({ state: 'detached' });
  hall.wifi(white).restore();
  await expectSquare(black, 'e4, white pawn');
});

test('a premove is played with its promotion, and dropped once it is illegal', async () => {
  const [white, black] = await seatTwo(hall, { game: 'chess', fen: '7k/P7/8/8/8/8/1r4P1/4K3 b - - 0 1' });
  await tapMove(white, 'a7', 'a8');
  await button(white.getByRole('group', { name: 'Promote to' }), 'knight').click();
  await tapMove(black, 'h8', 'h7');
  await expectSquare(black, 'a8, white knight');

  await tapMove(white, 'g2', 'g4');
  expect(await white.locator('[data-mark="premove"]').count()).toBe(2);
  await tapMove(black, 'b2', 'b1');
  await see(white, 'Rb1+');
  expect(await white.locator('[data-mark="premove"]').count()).toBe(0);

  await place(white, 'g2').click();
  await place(white, 'g3').click();
  await see(white.locator('.toasts'), /check/);
  await play([white], 'e1 e2');
  expect(await moveList(white)).toEqual(['Kh7', 'a8=N', 'Rb1+', 'Ke2']);
});

test('players chat, take back, survive a restart and agree a draw', async () => {
  const [white, black] = await seatTwo(hall, { game: 'chess' });
  await play([white, black], 'e2 e4', 'e7 e5', 'e1 e2');
  await button(white, 'Take back').click();
  await button(black, 'Accept').click();
  await expectSquare(white, 'e1, white king');

  await hall.restart();
  await play([white, black], 'g1 f3');

  await white.getByRole('tab', { name: 'Chat' }).click();
  await white.getByLabel('Message').fill('<i>good luck</i>');
  await white.keyboard.press('Enter');
  await black.getByRole('tab', { name: 'Chat' }).click();
  await see(black, '<i>good luck</i>');

  await button(black, 'Draw').click();
  await button(black, 'Offer').click();
  await button(white, 'Accept').click();
  await see(black.getByRole('region', { name: 'Result' }), '½–½');
});

test('on loopback the invitation says how to open the hall to others', async () => {
  const host = await hall.visit('/');
  await host.goto(`${hall.url}/play/friend`);
  await invite(host);
  await see(host, 'chesshall serve --lan');
});

test('a guest whose answer was lost still gets the seat after a reload', async () => {
  const host = await hall.visit('/play/friend');
  const guest = await hall.visit(await invite(host));
  await button(guest, 'Join the game').waitFor();
  hall.wifi(guest).cutReplies();
  await button(guest, 'Join the game').click();
  await atTheBoard(host);
  hall.wifi(guest).restore();
  await guest.reload();
  await atTheBoard(guest);
  await button(guest, 'Abort').waitFor();
});

test('under mess-hall rules nothing points out a draw, and a claim may come with its move', async () => {
  const [white, black] = await seatTwo(hall, { game: 'chess', rules: 'mess-hall' });
  await play([white, black], 'g1 f3', 'g8 f6', 'f3 g1', 'f6 g8', 'g1 f3', 'g8 f6', 'f3 g1', 'f6 g8');
  expect(await white.getByText(/claim/i).count()).toBe(0);
  await button(white, 'More').click();
  await button(white, 'Claim a draw').click();
  await button(white, 'With my next move').click();
  await play([white, black], 'g1 f3');
  await see(black.getByRole('region', { name: 'Result' }), '½–½');
});
