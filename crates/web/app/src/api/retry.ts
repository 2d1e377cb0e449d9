import { ApiError } from './problem';

const ATTEMPT_MS = 6000;
const WAIT_MS = 1500;

export interface RetryOptions {
  /** Called after each attempt that got no final answer. */
  onretry?: () => void;
  /** Stops further attempts. */
  signal?: AbortSignal;
}

/** Sends until the server gives a final answer. The request must be one that counts once, however often it arrives. */
export async function untilAnswered<T>(
  send: (signal: AbortSignal) => Promise<T>,
  { onretry, signal }: RetryOptions = {},
): Promise<T> {
  for (;;) {
    signal?.throwIfAborted();
    try {
      return await send(AbortSignal.timeout(ATTEMPT_MS));
    } catch (error) {
      if (!(error instanceof ApiError && error.passing)) throw error;
      onretry?.();
      await new Promise((resume) => setTimeout(resume, WAIT_MS));
    }
  }
}
