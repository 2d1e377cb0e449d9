/** The page's address, reactive. Plain `<a href>` links are followed without a reload. */
class Router {
  path = $state(location.pathname);
  #search = $state(location.search);
  /** The fragment, without its `#`. */
  hash = $state(location.hash.slice(1));

  /** One parameter of the query. */
  query(name: string): string | null {
    return new URLSearchParams(this.#search).get(name);
  }

  /** Whether the page is at `href` or below it. */
  isWithin(href: string): boolean {
    return this.path === href || this.path.startsWith(`${href}/`);
  }

  /** The whole address within the hall. */
  get href(): string {
    return this.path + this.#search + (this.hash && `#${this.hash}`);
  }

  go(href: string, { replace = false } = {}): void {
    history[replace ? 'replaceState' : 'pushState'](null, '', href);
    if (location.pathname !== this.path) scrollTo(0, 0);
    this.sync();
  }

  sync(): void {
    this.path = location.pathname;
    this.#search = location.search;
    this.hash = location.hash.slice(1);
  }
}

export const router = new Router();

export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute('download')) return;
  const inApp = link.origin === location.origin && !/^\/(api|manual)\//.test(link.pathname);
  if (!inApp || link.getAttribute('href')?.startsWith('#')) return;
  event.preventDefault();
  router.go(link.href);
}
