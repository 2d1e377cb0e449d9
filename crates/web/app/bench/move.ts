import type { Schema } from '../src/api/client';
import { percentile, type Figures, type Report } from './figures';
import type { Lab, Phone } from './lab';
import { painted, stillCopy, tap } from './page';

/** White's moves and Black's answers, with captures and castling. */
const GAME = 'e2e4 e7e5,g1f3 b8c6,f1b5 a7a6,b5c6 d7c6,e1g1 f7f6,d2d4 e5d4,f3d4 c6c5,d4b3 d8d1,f1d1 c8g4,f2f3 g4e6'
  .split(',')
  .map((pair) => pair.split(' ') as [string, string]);
/** Long enough for the last piece to have come to rest. */
const THINK_MS = 250;

/** The least that a page can do: any press slides one piece. */
const SLIDE = `<script>
  let presses = 0;
  onpointerdown = () => (document.querySelector('.piece').style.transform = 'translate(350px, ' + (350 + (presses++ % 2) * 100) + 'px)');
</script>`;

interface TraceEvent {
  name: string;
  args?: { data?: { type?: string; duration?: number } };
}

const square = (name: string): string => `[data-place="${name}"]`;

/** Taps a square, and fails unless a piece sets off in the very next frame. */
async function tapDestination(phone: Phone, to: string): Promise<void> {
  const watch = await phone.page.evaluateHandle(() => {
    const places = (): string =>
      [...document.querySelectorAll<SVGElement>('.piece')].map((it) => it.style.transform).join();
    const before = places();
    const moved = new Promise<boolean>((resolve) =>
      addEventListener('pointerdown', () => requestAnimationFrame(() => resolve(places() !== before)), { once: true }),
    );
    return { moved };
  });
  await tap(phone, square(to));
  if (!(await watch.evaluate(({ moved }) => moved)))
    throw new Error(`nothing moved in the frame after the tap on ${to}`);
}

/** Plays White's moves by two taps each. Chromium times each press up to the showing of the next frame. */
async function play(lab: Lab, phone: Phone, answer?: (move: string, ply: number) => Promise<void>): Promise<Figures> {
  await painted(phone, '.piece path');
  await lab.browser.startTracing(phone.page, { categories: ['devtools.timeline'] });
  for (const [index, [own, reply]] of GAME.entries()) {
    await phone.page.waitForTimeout(THINK_MS);
    await tap(phone, square(own.slice(0, 2)));
    await phone.page.waitForTimeout(THINK_MS);
    await tapDestination(phone, own.slice(2));
    await answer?.(reply, 2 * index + 1);
  }
  await phone.page.waitForTimeout(THINK_MS);
  const { traceEvents } = JSON.parse(String(await lab.browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const presses = traceEvents.flatMap(({ name, args }) =>
    name === 'EventTiming' && args?.data?.type === 'pointerdown' ? (args.data.duration ?? []) : [],
  );
  if (presses.length !== 2 * GAME.length) throw new Error(`the trace has ${presses.length} presses`);
  const moves = presses.filter((_, index) => index % 2 === 1);
  return { 'median move, ms': percentile(moves, 50), 'slowest of ten, ms': Math.max(...moves) };
}

export async function move(lab: Lab): Promise<Report> {
  async function sit(phone: Phone): Promise<(move: string, ply: number) => Promise<void>> {
    const setup: Schema<'NewGame'> = { game: 'chess', clock: { initial: 600, increment: 5 } };
    const { id, seats } = await lab.ask<{ id: string; seats: { white: string; black: string } }>('/games', setup);
    await phone.page.goto(`/game/${id}#${seats.white}`);
    return async (action, ply) => {
      await painted(phone, 'ol.scroller button', ply);
      const { seq } = await lab.ask<Schema<'GameView'>>(`/games/${id}`);
      await lab.ask(`/games/${id}/actions`, { seq, action }, seats.black);
      await painted(phone, 'ol.scroller button', ply + 1);
    };
  }
  const { game, copy } = await lab.withPhone(async (phone) => ({
    game: await play(lab, phone, await sit(phone)),
    copy: await stillCopy(phone),
  }));
  const bare = await lab.withPhone(async (phone) => {
    await phone.page.goto(lab.publish(copy + SLIDE));
    return play(lab, phone);
  });
  return { 'online game': game, 'bare page': bare };
}
