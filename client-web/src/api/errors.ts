// The error that a refused request becomes, and the cause by which a screen words any failure.

import type { Reason, Refusal, RefusalCode } from "../generated/wire";
/** Why something could not be done: the server's refusal, no answer at all, or a fault of this page. */
export type Cause = RefusalCode | Reason | "unreachable" | "outdated" | "broken";

export class RefusedError extends Error {
  constructor(
    readonly code: RefusalCode | Reason,
    readonly retryAfterMs?: number,
  ) {
    super(code);
  }
}

export const causeOf = (error: unknown): Cause =>
  error instanceof RefusedError ? error.code : "unreachable";

const CAPS: Reason[] = ["too_many_open", "address_full", "too_many_stored", "server_full"];

/** Which of the server's caps a refusal comes from, if any. */
export const capOf = ({ reason }: Refusal) => CAPS.find((cap) => cap === reason);

/** Why a play or a room did not open. Its page words a refusal by the code, unless a cap says more. */
export const causeOfRefusal = (refusal: Refusal): Cause => capOf(refusal) ?? refusal.code;

export const retryAfterOf = (error: unknown) =>
  error instanceof RefusedError ? error.retryAfterMs : undefined;
