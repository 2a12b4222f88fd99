// The limits on chat, which are those of Hunchless.
const MAX_LENGTH = 300;
const BURST = 6;
const INTERVAL_MS = 1500;

export function isLine(text: unknown): text is string {
  return typeof text === "string" && text.trim().length > 0 && text.length <= MAX_LENGTH;
}

/** A token bucket for one member's lines. */
export class ChatLimit {
  private fullAt = 0;

  /** Spends a token, if there is one. */
  allows(now: number): boolean {
    const fullAt = Math.max(this.fullAt, now) + INTERVAL_MS;
    if (fullAt - now > BURST * INTERVAL_MS) return false;
    this.fullAt = fullAt;
    return true;
  }
}
