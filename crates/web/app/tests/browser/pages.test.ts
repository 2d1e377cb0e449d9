// Every page of the app, held to axe-core's rules, to the width of its screen and to its reader's language.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { ARTISTS, LIBRARIES } from '../../src/features/home/artists';
import { expectAccessible, LAPTOP, PHONE, photograph, plainEnglish, see, useHall } from './harness';

const hall = useHall('--demo');

const FEATURES = resolve(import.meta.dirname, '../../src/features');

/** Read from the features' own lists, so that a new page cannot be forgotten here. */
const routes = readdirSync(FEATURES).flatMap((name) =>
  [...readFileSync(resolve(FEATURES, name, 'feature.ts'), 'utf8').matchAll(/path: '(.*?)'/g)].map((match) => match[1]),
);

async function ask(path: string, body?: object, token?: string) {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const reply = await fetch(hall.url + path, { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) });
  if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
  return reply.json();
}

let members = 0;

/** Addresses for the routes that need more than their path. */
async function examples(): Promise<Record<string, string[]>> {
  const [event, organiser] = (await ask('/api/events')).demo;
  const [player] = await ask(`/api/events/${event}/entries`, undefined, organiser);
  const war = await ask('/api/games', { game: 'war', white: 'shogi', black: 'jungle' });
  const cards = await ask('/api/games', { game: 'cards' });
  const { invitation } = await ask('/api/invitations', { setup: { game: 'chess' }, side: 'white' });
  const deck = await ask('/api/decks', (await ask('/api/cards')).decks[0]);
  const { today } = await ask('/api/mazes/daily/today');
  const race = await ask('/api/mazes/races', { rules: '1.9', difficulty: 'easy' });
  const name = `Zoë 王 ${++members}`;
  const signedUp = await fetch(`${hall.url}/api/account`, {
    method: 'POST',
    body: JSON.stringify({ name, password: 'rooks on open files' }),
  });
  hall.command('member', 'admin', name);
  const headers = {
    Cookie: signedUp.headers
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; '),
  };
  const make = async (path: string, body: object) =>
    (await (await fetch(hall.url + path, { method: 'POST', headers, body: JSON.stringify(body) })).text()).slice(1, -1);
  const study = await make('/api/studies', { title: '王' });
  await make(`/api/studies/${study}/commands`, {
    type: 'add',
    chapter: '1',
    title: '王',
    start: { armies: { white: 'chess' } },
    tree: { nodes: [] },
  });
  const group = await make('/api/classes', { name: '王', chat: true });
  const homework = await make(`/api/classes/${group}/homework`, {
    title: '王',
    tasks: [{ type: 'puzzle', id: 'opera' }],
  });
  const sheets = ['poster', 'names', 'slips', 'standings'];
  const [leader] = await ask('/api/club/ratings/chess/rapid');
  const { events } = await ask('/api/events');
  const ofFormat = (wanted: string) => events.find(({ system }) => system === wanted).id;
  return {
    '/play/:against': ['/play/friend', '/play/bot?army=xiangqi&enemy=chess'],
    '/quick/:clock': ['/quick/0'],
    '/game/:id': [war, cards].map(({ id, seats }) => `/game/${id}#${seats.white}`),
    '/join/:id': [`/join/${invitation.id}`],
    '/analysis/:id': [`/analysis/${war.id}`],
    '/armies/:id': ['/armies/jungle', '/armies/janggi'],
    '/cards/deck/:key': ['/cards/deck/vanguard'],
    '/cards/shared/:id': [`/cards/shared/${deck.id}`],
    '/maze/daily/:day': [`/maze/daily/${today}`],
    '/maze/packs/:pack/:number': ['/maze/packs/1/1'],
    '/maze/race/:id': [`/maze/race/${race.id}`],
    '/maze/race/:id/projector': [`/maze/race/${race.id}/projector#${race.token}`],
    '/maze/board': ['/maze/board?rules=1.9&board=eeee-eege-ewel-eeae'],
    '/learn/:topic': ['war', 'cards', 'maze', 'tournaments'].map((topic) => `/learn/${topic}`),
    '/lessons/:army': ['/lessons/shogi'],
    '/lessons/:army/:lesson': ['/lessons/xiangqi/piece-c'],
    '/puzzles/:id': ['/puzzles/daily'],
    '/studies/:id': [`/studies/${study}`],
    '/studies/:id/projector': [`/studies/${study}/projector`],
    '/classes/:id': [`/classes/${group}`],
    '/homework/:id': [`/homework/${homework}`],
    '/members/:name': [`/members/${encodeURIComponent(name)}`],
    '/club/people/:id': [`/club/people/${leader.id}`],
    '/club/seasons/:id': ['/club/seasons/demo'],
    '/events/:id': [event, ofFormat('knockout'), ofFormat('team-league')].map((id) => `/events/${id}`),
    '/events/:id/door': [`/events/${ofFormat('club-night')}/door#${organiser}`],
    '/events/:id/me': [`/events/${event}/me#${player.token}`],
    '/events/:id/confirm': [`/events/${event}/confirm#code`],
    '/events/:id/desk': [`/events/${event}/desk#${organiser}`],
    '/events/:id/projector': [`/events/${event}/projector`],
    '/events/:id/print/:sheet': sheets.map((sheet) => `/events/${event}/print/${sheet}`),
  };
}

test('every page is accessible on a laptop by day, and fits it and a phone with large text', async () => {
  const known = await examples();
  const page = await hall.visit('/no/such/page', LAPTOP);
  await page.getByText('There is no page').waitFor();
  await page.goto('/game/nothing');
  await page.getByText('There is no such game').waitFor();
  await expectAccessible(page);
  expect(routes.filter((route) => route.includes(':') && !known[route])).toEqual([]);
  for (const address of routes.flatMap((route) => known[route] ?? route)) {
    await page.goto(address);
    await page.getByRole('heading').first().waitFor();
    await page.getByRole('status', { name: 'Loading' }).last().waitFor({ state: 'detached' });
    expect(await page.getByText(/^(Not found|That did not work)$/).count(), address).toBe(0);
    await expectAccessible(page);
    await page.evaluate(() => (document.documentElement.style.fontSize = '130%'));
    for (const { viewport } of [PHONE, LAPTOP]) {
      await page.setViewportSize(viewport);
      const width = await page.evaluate(async () => {
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        return document.documentElement.scrollWidth;
      });
      expect.soft(width, `${address} with large text`).toBeLessThanOrEqual(viewport.width);
    }
  }
}, 600_000);

/** What people typed, which no language changes. */
async function usersText(): Promise<string[]> {
  const [id, organiser] = (await ask('/api/events')).demo;
  const { settings, players } = await ask(`/api/events/${id}`, undefined, organiser);
  const sharedDeck = (await ask('/api/cards')).decks[0];
  const calledArbiter = "My opponent's flag has fallen.";
  const names = [...players.map(({ name }) => name), ...ARTISTS, ...LIBRARIES];
  const { events, seasons } = await ask('/api/club');
  const listed = (await ask('/api/events')).events;
  names.push(...[...events, ...listed, ...seasons].map(({ name }) => name), 'Team');
  return [settings.name, settings.venue, calledArbiter, sharedDeck.name, sharedDeck.about, ...names];
}

/** To look over the screenshots of every page in one language: LOCALE=es, with SCREENSHOTS. */
const { LOCALE } = process.env;

test('on a phone in the dark, every page is accessible, speaks from the catalogue, and has room for a longer language', async () => {
  const known = await examples();
  const exempt = await usersText();
  const page = await hall.visit('/', { ...PHONE, colorScheme: 'dark', locale: LOCALE ?? 'en-XA' });
  for (const address of ['/no/such/page', '/game/nothing', ...routes.flatMap((route) => known[route] ?? route)]) {
    await page.goto(address);
    await page.getByRole('heading').first().waitFor();
    await page.locator('[role=status][aria-label]:empty').last().waitFor({ state: 'detached' });
    await (LOCALE ? photograph : expectAccessible)(page);
    if (!LOCALE) expect.soft(await plainEnglish(page, exempt), address).toEqual([]);
    expect.soft(await page.locator('select:has(option[lang])').count(), `${address} has a switch`).toBe(1);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, address).toBeLessThanOrEqual(PHONE.viewport.width);
  }
}, 600_000);

test('the browser’s language is the default, and the switch changes the app’s words and the hall’s', async () => {
  async function refusalIn(language: string): Promise<string> {
    const reply = await fetch(`${hall.url}/api/games/nothing`, { headers: { 'Accept-Language': language } });
    return (await reply.json()).detail;
  }
  const spanish = await refusalIn('es');
  const chinese = await refusalIn('zh-Hans');
  expect(spanish).not.toBe(chinese);

  const page = await hall.visit('/game/nothing', { ...PHONE, viewport: { width: 360, height: 720 }, locale: 'es-MX' });
  /** A file of the catalogue is named after its language. */
  async function languagesFetched(): Promise<string[]> {
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    return ['en', 'es', 'zh-Hans'].filter((tag) => urls.some((url) => url.includes(`/${tag}-`)));
  }
  await see(page, 'No se encontró');
  await see(page, spanish);
  expect(await languagesFetched()).toEqual(['es']);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.getByRole('combobox', { name: 'Idioma' }).selectOption('zh-Hans');
  await see(page, '未找到');
  await see(page, chinese);
  expect(await languagesFetched()).toEqual(['zh-Hans']);
  expect(await page.locator('html').getAttribute('lang')).toBe('zh-Hans');
});
