// A laptop and a phone on a wifi of their own: two network namespaces, joined by a cable.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import jsQR from 'jsqr';
import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from 'playwright-core';
import { expect } from 'vitest';
import { findChromium } from './chromium';
import { PATIENCE_MS } from './patience';
import { BINARY } from './server';

const enter = (holder: ChildProcess) => ['-t', String(holder.pid), '-U', '-n', '--preserve-credentials'];

export class Desktop {
  readonly home = mkdtempSync(join(tmpdir(), 'chesshall-desktop-'));
  readonly errors: string[] = [];
  readonly #processes: ChildProcess[] = [];
  readonly #browsers: Browser[] = [];
  #places!: Record<'laptop' | 'phone', ChildProcess>;

  /** Beside its wifi the laptop has a container's network, and a cable that is unplugged. */
  async connect() {
    const laptop = await this.#hold('unshare', '-Urn');
    const phone = await this.#hold('nsenter', ...enter(laptop), 'unshare', '-n');
    this.#places = { laptop, phone };
    const ip = (place: ChildProcess, input: string) =>
      execFileSync('nsenter', [...enter(place), 'ip', '-batch', '-'], { input: `link set lo up\n${input}\n` });
    const networks = [
      ['docker0', '172.17.0.1', 'container\nlink set container up'],
      ['eth0', '10.0.0.5', 'unplugged'],
      ['wlan0', '192.168.77.1', `air netns ${phone.pid}`],
    ];
    for (const [name, address, peer] of networks) {
      ip(
        laptop,
        `link add name ${name} type veth peer name ${peer}\naddr add ${address}/24 dev ${name}\nlink set ${name} up`,
      );
    }
    ip(phone, 'addr add 192.168.77.2/24 dev air\nlink set air up');
  }

  /** Starts the program with no arguments, and gives the address that it has the desktop open. */
  async doubleClick(): Promise<{ link: string; exited: Promise<unknown[]> }> {
    const opened = join(this.home, 'xdg-open.link');
    rmSync(opened, { force: true });
    this.#script('xdg-open', 'echo "$1" >"$0.part" && mv "$0.part" "$0.link"');
    // Neither may reach the desktop of whoever runs the tests.
    for (const keeper of ['systemd-inhibit', 'gnome-session-inhibit']) this.#script(keeper, 'exec cat');
    const env = { HOME: this.home, DISPLAY: ':none', PATH: `${this.home}:${process.env.PATH}` };
    const program = spawn('nsenter', [...enter(this.#places.laptop), BINARY], { env, stdio: 'ignore' });
    this.#processes.push(program);
    const exited = once(program, 'exit');
    await expect.poll(() => existsSync(opened)).toBe(true);
    return { link: readFileSync(opened, 'utf8').trim(), exited };
  }

  async browse(place: 'laptop' | 'phone', link: string, device: BrowserContextOptions): Promise<Page> {
    const executablePath = this.#script(
      place,
      `exec nsenter ${enter(this.#places[place]).join(' ')} "${findChromium()}" "$@"`,
    );
    const browser = await chromium.launch({ executablePath, args: ['--no-proxy-server', '--disable-gpu'] });
    this.#browsers.push(browser);
    const context = await browser.newContext(device);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (error) => this.errors.push(String(error.error().stack)));
    const page = await context.newPage();
    await page.goto(link);
    return page;
  }

  async close() {
    for (const browser of this.#browsers) await browser.close();
    for (const started of this.#processes) started.kill('SIGKILL');
    rmSync(this.home, { recursive: true, force: true });
  }

  /** A process that keeps a namespace for as long as the test's own lives. */
  async #hold(command: string, ...words: string[]): Promise<ChildProcess> {
    const holder = spawn(command, [...words, 'sh', '-c', 'echo; exec cat'], { stdio: ['pipe', 'pipe', 'inherit'] });
    this.#processes.push(holder);
    await Promise.race([once(holder.stdout, 'data'), once(holder, 'exit')]);
    if (holder.exitCode !== null) throw new Error('this test needs Linux, and a user who may make namespaces');
    return holder;
  }

  #script(name: string, line: string): string {
    writeFileSync(join(this.home, name), `#!/bin/sh\n${line}\n`, { mode: 0o700 });
    return join(this.home, name);
  }
}

/** What a camera reads from a QR code on the screen. */
export async function scan(code: Locator): Promise<string | undefined> {
  const photo = `data:image/png;base64,${(await code.screenshot()).toString('base64')}`;
  const { pixels, width, height } = await code.page().evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data.join(), width, height };
  }, photo);
  return jsQR(Uint8ClampedArray.from(pixels.split(','), Number), width, height)?.data;
}
