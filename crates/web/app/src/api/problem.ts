/** A request that failed, with a sentence that a player can read. Status 0 means that no answer came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    detail: string,
    /** The whole `application/problem+json` body, for routes that add fields to it. */
    readonly problem?: unknown,
  ) {
    super(detail);
  }

  /** Whether the same request may succeed later. A proxy answers 502 or 504 while the hall restarts. */
  get passing(): boolean {
    return [0, 429, 502, 503, 504].includes(this.status);
  }
}

export function problemError(status: number, body: unknown): ApiError {
  const detail = typeof body === 'object' && body !== null && 'detail' in body ? body.detail : undefined;
  return new ApiError(status, typeof detail === 'string' ? detail : `The hall answered with error ${status}.`, body);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
