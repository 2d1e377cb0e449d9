import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { HOST, launchChromium, PHONE } from './chromium';
import { PATIENCE_MS } from './patience';
import { runCommand, startServer, type Server } from './server';
import { Wifi } from './wifi';

export const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 720 } };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** To look over the screenshots of every test on one kind of device: DEVICE=phone-dark, laptop-light and so on. */
const [SCREEN, SCHEME] = process.env.DEVICE?.split('-') ?? [];
const FORCED: BrowserContextOptions = {
  ...(SCREEN && { isMobile: false, ...(SCREEN === 'phone' ? PHONE : LAPTOP) }),
  ...(SCHEME && { colorScheme: SCHEME === 'dark' ? 'dark' : 'light' }),
};

class Hall {
  #folder = '';
  #server!: Server;
  #browser!: Browser;
  #devices = new Map<Page, Wifi>();
  #complaints: string[] = [];

  constructor(private readonly serveOptions: string[]) {}

  /** The server's own address, for calls to the API from the test. */
  get url() {
    return `http://127.0.0.1:${this.#server.port}`;
  }

  /** Opens a path, or the path of a link, on a new device with its own storage and its own wifi. */
  async visit(link = '/', device: BrowserContextOptions = LAPTOP): Promise<Page> {
    const wifi = new Wifi(() => this.#server.port);
    const baseURL = `http://${HOST}:${await wifi.open()}`;
    const context = await this.#browser.newContext({ baseURL, ...device, ...FORCED });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (error) => this.#complaints.push(String(error.error().stack)));
    context.on('console', (line) => /Content.Security.Policy/.test(line.text()) && this.#complaints.push(line.text()));
    context.on('request', (request) => {
      const url = request.url();
      const inside = [baseURL, this.url, 'data:', 'blob:'].some((start) => url.startsWith(start));
      if (!inside) this.#complaints.push(`loaded from outside: ${url}`);
    });
    const page = await context.newPage();
    this.#devices.set(page, wifi);
    await page.goto(link.replace(/^https?:\/\/[^/]+/, ''));
    return page;
  }

  wifi(page: Page): Wifi {
    const wifi = this.#devices.get(page);
    if (!wifi) throw new Error('that page did not come from visit()');
    return wifi;
  }

  /** Runs a command of the host's on this hall's database, and returns what it prints. */
  command(...words: string[]): string {
    return runCommand(...words, '--database', join(this.#folder, 'hall.db'));
  }

  /** Kills the server and starts it again on the same database. Open pages keep their address. */
  async restart() {
    await this.#server.kill();
    await this.#serve();
  }

  async open() {
    this.#folder = mkdtempSync(join(tmpdir(), 'chesshall-'));
    await this.#serve();
    this.#browser = await launchChromium();
  }

  /** Closes every device, and returns what went wrong in their pages. */
  async clear(): Promise<string[]> {
    for (const [page, wifi] of this.#devices) {
      await page.context().close();
      wifi.close();
    }
    this.#devices.clear();
    return this.#complaints.splice(0);
  }

  async close() {
    await this.#browser?.close();
    await this.#server?.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async #serve() {
    this.#server = await startServer(join(this.#folder, 'hall.db'), this.serveOptions);
  }
}

/**
 * A server and a browser for the tests of one file. A test fails if one of its pages
 * throws, breaks the content policy or loads anything from outside.
 */
export function useHall(...serveOptions: string[]): Hall {
  const hall = new Hall(serveOptions);
  beforeAll(() => hall.open());
  afterEach(async () => expect(await hall.clear()).toEqual([]));
  afterAll(() => hall.close());
  return hall;
}
