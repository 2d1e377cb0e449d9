import { PLAYERS, type BigEvent } from './event';
import { percentile, type Figures, type Report } from './figures';
import type { Lab, Phone } from './lab';
import { busyDuring, painted, tap } from './page';

const ROW = '[role=tabpanel] :is(tbody tr, li)';
const SCROLL = { x: 195, y: 700, yDistance: -4500, speed: 3000, gestureSourceType: 'mouse' } as const;
/** Time for the result, and then new standings, to come over the slow network. */
const RESULT_MS = 2500;

const tab = (name: string): string => `[role=tab][id$="-${name}"]`;

/** Opens a page, and waits until its socket has sent the whole event again. */
async function arrive(phone: Phone, address: string): Promise<Figures> {
  const connected = new Promise((resolve) => phone.devtools.once('Network.webSocketFrameReceived', resolve));
  await phone.page.goto(address, { waitUntil: 'commit' });
  const shown = await painted(phone, ROW, 10);
  await connected;
  return { 'first rows, ms': shown };
}

/** From a tap on the tab to the first rows, and to the last. */
async function open(phone: Phone, name: string, rows: number): Promise<Figures> {
  const row = `[aria-labelledby$="-${name}"]${ROW}`;
  const [tapped, first, all] = await Promise.all([
    tap(phone, tab(name)),
    painted(phone, row, 10),
    painted(phone, row, rows),
  ]);
  return { 'first rows, ms': first - tapped, 'all rows, ms': all - tapped };
}

/** The gaps between the main thread's frames, while the page is scrolled. */
async function scroll({ page, devtools }: Phone): Promise<Figures> {
  const frames = await page.evaluateHandle(() => {
    const log = { times: [] as number[], isOver: false };
    const start = scrollY;
    const note = (time: number): void => {
      if (scrollY > start) log.times.push(time);
      if (!log.isOver) requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
    return log;
  });
  await devtools.send('Input.synthesizeScrollGesture', SCROLL);
  const { times } = await frames.evaluate((log) => Object.assign(log, { isOver: true }));
  if (times.length < 2) throw new Error('the page did not scroll');
  const gaps = times.slice(1).map((time, index) => time - (times[index] ?? time));
  return { 'median frame': percentile(gaps, 50), '95% of frames': percentile(gaps, 95), longest: Math.max(...gaps) };
}

/** All that the main thread does in the seconds after one result is entered. */
async function result(phone: Phone, event: BigEvent): Promise<Figures> {
  const busy = await busyDuring(phone, async () => {
    await event.enterResult();
    await phone.page.waitForTimeout(RESULT_MS);
  });
  return { 'a result, ms': busy };
}

/** A page whose one tab shows the same texts in a plain table. */
async function plainTable({ page }: Phone): Promise<string> {
  const rows = await page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)].map((row) => [...row.children].map((cell) => cell.textContent)),
    ROW,
  );
  const table = `<table>${rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('')}</table>`;
  return `<button role="tab" id="-bare" onclick="panel.append(rows.content)">Open</button>
    <div id="panel" role="tabpanel" aria-labelledby="-bare"></div><template id="rows">${table}</template>`;
}

export async function tables(lab: Lab, event: BigEvent): Promise<Report> {
  const report: Report = {};
  async function tour(phone: Phone, page: string, shortTab: string, lists: Record<string, number>): Promise<void> {
    for (const [list, rows] of Object.entries(lists)) {
      await tap(phone, tab(shortTab));
      // The app drops a second tap that follows at once.
      await phone.page.waitForTimeout(500);
      report[`${page}: ${list}`] = {
        ...(await open(phone, list, rows)),
        ...(await scroll(phone)),
        ...(await result(phone, event)),
      };
    }
  }
  const copy = await lab.withPhone(async (phone) => {
    report['public: first visit'] = await arrive(phone, `/events/${event.id}`);
    await tour(phone, 'public', 'rules', { players: PLAYERS, standings: PLAYERS });
    return plainTable(phone);
  });
  await lab.withPhone(async (phone) => {
    await phone.page.goto(lab.publish(copy));
    report['bare standings'] = { ...(await open(phone, 'bare', PLAYERS)), ...(await scroll(phone)) };
  });
  await lab.withPhone(async (phone) => {
    await arrive(phone, `/events/${event.id}/desk#${event.organiser}`);
    await tour(phone, 'desk', 'hall', { round: PLAYERS / 2, players: PLAYERS });
  });
  return report;
}
