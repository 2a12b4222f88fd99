// The server's HTTP routes, and the error that a refused request becomes.
import type { Calendar, Me, NewGuest, PlayId, Player, Reason, Refusal, RefusalCode } from "../generated/wire";
import type { Rename, Replay, RoomCreated, Setup, SignedIn } from "../generated/wire";

const TIMEOUT_MS = 15_000;

/** Why something could not be done: the server's refusal, or no answer at all. */
export type Cause = RefusalCode | Reason | "unreachable";

export class Refused extends Error {
  constructor(readonly code: RefusalCode | Reason) {
    super(code);
  }
}

export const causeOf = (error: unknown): Cause => (error instanceof Refused ? error.code : "unreachable");

async function request<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  const response = await fetch(path, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    cache: "no-store",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const reply: unknown = await response.json();
  if (!response.ok) throw new Refused((reply as Partial<Refusal>).code ?? "unavailable");
  return reply as Reply;
}

export const api = {
  me: () => request<Me>("GET", "/api/me"),
  calendar: (month?: string) => request<Calendar>("GET", `/api/calendar${month ? `?month=${month}` : ""}`),
  replay: (play: PlayId) => request<Replay>("GET", `/api/plays/${play}/replay`),
  guest: (guest: NewGuest) => request<SignedIn>("POST", "/api/auth/guest", guest),
  rename: (rename: Rename) => request<Player>("PATCH", "/api/me", rename),
  openRoom: (setup: Setup) => request<RoomCreated>("POST", "/api/rooms", setup),
};
