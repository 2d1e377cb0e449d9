// What is done to a page. Playwright's own waits would run in it, and be measured with it.
import type { Phone } from './lab';

/** The page's time, once a frame with this many such elements is painted and the main thread is free again. */
export function painted({ page }: Phone, selector: string, count = 1): Promise<number> {
  return page.evaluate(
    ([selector, count]) =>
      new Promise<number>((resolve) => {
        const look = (): void => {
          if (document.querySelectorAll(selector).length < count) requestAnimationFrame(look);
          else setTimeout(() => resolve(performance.now()));
        };
        requestAnimationFrame(look);
      }),
    [selector, count] as const,
  );
}

/** Taps the middle of an element, and returns the page's time just before. */
export async function tap({ page, devtools }: Phone, selector: string): Promise<number> {
  const { x, y, now } = await page.evaluate((selector) => {
    const element = document.querySelector(selector);
    if (!element) throw new Error(`there is no ${selector}`);
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, now: performance.now() };
  }, selector);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await page.waitForTimeout(60);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  return now;
}

/** What the page shows now, with its style but with no script and no fonts. */
export function stillCopy({ page }: Phone): Promise<string> {
  return page.evaluate(() => {
    const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    const style = rules.flatMap((rule) => (rule instanceof CSSFontFaceRule ? [] : rule.cssText));
    return `<style>${style.join('')}</style>${document.body.innerHTML}`;
  });
}

/** The main thread's processor time during some work, in milliseconds. */
export async function busyDuring({ devtools }: Phone, work: () => Promise<unknown>): Promise<number> {
  const soFar = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };
  const before = await soFar();
  await work();
  return (await soFar()) - before;
}
