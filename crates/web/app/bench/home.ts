import type { Figures, Report } from './figures';
import type { Lab, Phone } from './lab';
import { painted, stillCopy } from './page';

const FIRST_GAME = 'main a[href="/play/friend"]';

/** The time until the first game's button is there, and what was not in the cache. */
async function visit(phone: Phone, address: string): Promise<Figures> {
  await phone.page.goto(address, { waitUntil: 'commit' });
  const usable = await painted(phone, FIRST_GAME);
  await phone.page.waitForLoadState('networkidle');
  const fetched = await phone.page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name, transferSize }) => transferSize > 0 && /\.(js|css)$/.test(name))
      .map(({ encodedBodySize }) => encodedBodySize),
  );
  const bytes = fetched.reduce((sum, size) => sum + size, 0);
  return { 'usable, ms': usable, 'scripts and styles': fetched.length, kB: bytes / 1000 };
}

export async function home(lab: Lab): Promise<Report> {
  const { report, copy } = await lab.withPhone(async (phone) => {
    const first = await visit(phone, '/');
    const copy = await stillCopy(phone);
    await phone.page.goto('about:blank');
    return { report: { 'first visit': first, 'second visit': await visit(phone, '/') }, copy };
  });
  return { ...report, 'bare page': await lab.withPhone((phone) => visit(phone, lab.publish(copy))) };
}
