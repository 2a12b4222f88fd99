// The error that a refused request becomes, and the cause by which a screen words any failure.
import type { Reason, Refusal, RefusalCode } from "../generated/wire";

/**
 * Why something failed: the server's refusal, no response at all, an outdated page, or a bug in this page.
 */
export type Cause = RefusalCode | Reason | "unreachable" | "outdated" | "broken";

export class RefusedError extends Error {
  constructor(
    readonly code: RefusalCode | Reason,
    readonly retryAfterMs?: number,
    /** The rest of an HTTP refusal, for a screen that can say which square is at fault. */
    readonly details: Partial<Refusal> = {},
  ) {
    super(code);
  }
}

export const causeOf = (error: unknown): Cause =>
  error instanceof RefusedError ? error.code : "unreachable";

const CAPS: Reason[] = ["too_many_open", "address_full", "too_many_stored", "server_full"];

/** Which of the server's caps a refusal comes from, if any. */
export const capOf = ({ reason }: Refusal) => CAPS.find((cap) => cap === reason);

/** What a screen needs in order to word a failure. */
export interface ErrorDescription {
  cause: Cause;
  retryAfterMs?: number;
}

export const describeError = (error: unknown): ErrorDescription => ({
  cause: causeOf(error),
  retryAfterMs: error instanceof RefusedError ? error.retryAfterMs : undefined,
});

/** For a play or a room that did not open. The cause is the refusal's code, unless a cap is more specific. */
export const describeRefusal = (refusal: Refusal): ErrorDescription => ({
  cause: capOf(refusal) ?? refusal.code,
  retryAfterMs: refusal.retry_after_ms,
});
