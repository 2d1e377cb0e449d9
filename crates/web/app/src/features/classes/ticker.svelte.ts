const EVERY_MS = 8000;

/** Counts up while the page is in sight, so that what depends on it is asked for again. Create it while a component is set up. */
export class Ticker {
  count = $state(0);

  constructor() {
    $effect(() => {
      const timer = setInterval(() => document.hidden || this.tick(), EVERY_MS);
      return () => clearInterval(timer);
    });
  }

  tick(): void {
    this.count++;
  }
}
