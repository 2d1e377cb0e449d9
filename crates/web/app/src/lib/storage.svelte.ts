const PREFIX = 'chesshall.';

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

const isRecord = (value: unknown): value is object => typeof value === 'object' && !Array.isArray(value);

/** What was stored, if it has the fallback's shape. Fields that an older release did not store get their defaults. */
function revive<T>(found: unknown, fallback: T): T {
  if (found === null) return fallback;
  if (fallback === null) return found as T;
  if (typeof found !== typeof fallback || Array.isArray(found) !== Array.isArray(fallback)) return fallback;
  return (isRecord(found) ? { ...fallback, ...found } : found) as T;
}

/** A reactive value that survives a reload. Where storage is full or forbidden, it lasts as long as the page. */
class Stored<T> {
  #value: T;

  constructor(
    private readonly key: string,
    private readonly fallback: T,
  ) {
    this.#value = $state.raw(revive(read(key), fallback));
  }

  get value(): T {
    return this.#value;
  }

  /** Only assignment saves: changing a field in place does not. */
  set value(next: T) {
    this.#value = next;
    try {
      if (next === null) localStorage.removeItem(PREFIX + this.key);
      else localStorage.setItem(PREFIX + this.key, JSON.stringify(next));
    } catch {
      // The value stays in memory.
    }
  }

  refresh(): void {
    this.#value = revive(read(this.key), this.fallback);
  }
}

const opened: Record<string, Stored<unknown>> = {};

// Follow other tabs, so that this one never writes an old value over theirs.
globalThis.addEventListener?.('storage', ({ key }) => opened[key?.slice(PREFIX.length) ?? '']?.refresh());

export function stored<T>(key: string, fallback: T): { value: T } {
  return (opened[key] ??= new Stored<unknown>(key, fallback)) as Stored<T>;
}
