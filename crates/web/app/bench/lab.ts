import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { HOST, launchChromium, PHONE } from '../tests/browser/harness/chromium';
import { startServer, type Server } from '../tests/browser/harness/server';

/** Lighthouse's, in milliseconds and bytes a second. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const SLOWDOWN = 4;
const PATIENCE_MS = 120_000;

export interface Phone {
  page: Page;
  devtools: CDPSession;
}

/** A hall, a browser, and a server of bare pages to compare with. */
export class Lab {
  readonly #pages: Buffer[] = [];
  readonly #bare = createServer(({ url = '' }, reply) => {
    const page = this.#pages[Number(url.slice(1))];
    if (page) reply.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'content-encoding': 'gzip' });
    else reply.writeHead(404);
    reply.end(page);
  });

  private constructor(
    readonly browser: Browser,
    private readonly hall: Server,
    private readonly folder: string,
  ) {}

  static async open(): Promise<Lab> {
    const browser = await launchChromium();
    const folder = mkdtempSync(join(tmpdir(), 'chesshall-'));
    const lab = new Lab(browser, await startServer(join(folder, 'hall.db'), []), folder);
    await once(lab.#bare.listen(0, '127.0.0.1'), 'listening');
    return lab;
  }

  async ask<Answer>(path: string, body?: object, token?: string): Promise<Answer> {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const request = { method: body ? 'POST' : 'GET', body: JSON.stringify(body), headers };
    const reply = await fetch(`http://127.0.0.1:${this.hall.port}/api${path}`, request);
    if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
    return (await reply.json()) as Answer;
  }

  /** Serves some HTML as a page, and returns its address. */
  publish(html: string): string {
    const head = '<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">';
    const count = this.#pages.push(gzipSync(head + html));
    return `http://${HOST}:${(this.#bare.address() as AddressInfo).port}/${count - 1}`;
  }

  /** Lends a new slow phone, whose cache is empty. */
  async withPhone<Result>(use: (phone: Phone) => Promise<Result>): Promise<Result> {
    const context = await this.browser.newContext({ ...PHONE, baseURL: `http://${HOST}:${this.hall.port}` });
    context.setDefaultTimeout(PATIENCE_MS);
    try {
      const page = await context.newPage();
      const devtools = await context.newCDPSession(page);
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
      return await use({ page, devtools });
    } finally {
      await context.close();
    }
  }

  async close(): Promise<void> {
    await this.browser.close();
    await this.hall.kill();
    this.#bare.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
