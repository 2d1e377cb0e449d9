// How the app feels on a cheap phone. docs/developers/performance.md has the method.
//   npm run bench:phone [home] [move] [tables]
import { cpus, loadavg } from 'node:os';
import { bigEvent } from './event';
import { bestOf, type Report } from './figures';
import { home } from './home';
import { Lab } from './lab';
import { move } from './move';
import { tables } from './tables';

const RUNS = Number(process.env.RUNS ?? 1);

const PARTS: Record<string, (lab: Lab) => Promise<Report>> = {
  home: (lab) => bestOf(3 * RUNS, () => home(lab)),
  move: (lab) => bestOf(RUNS, () => move(lab)),
  async tables(lab) {
    const event = await bigEvent(lab);
    return bestOf(RUNS, () => tables(lab, event));
  },
};
const asked = process.argv.slice(1);
const unknown = asked.find((word) => !(word in PARTS));
if (unknown) throw new Error(`there is no part "${unknown}": try ${Object.keys(PARTS).join(', ')}`);

const lab = await Lab.open();
try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Chromium ${lab.browser.version()}`);
  for (const [name, measure] of Object.entries(PARTS)) {
    if (asked.length && !asked.includes(name)) continue;
    console.table(await measure(lab));
    console.log(`${name}: load average ${loadavg()[0]?.toFixed(1)}`);
  }
} finally {
  await lab.close();
}
