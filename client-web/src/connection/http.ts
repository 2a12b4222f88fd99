// The server's HTTP routes, and the error that a refused request becomes.
import type { Calendar, Me, NewGuest, PlayId, Player, Reason, Refusal, RefusalCode } from "../generated/wire";
import type {
  CodeRequest,
  CodeSent,
  Deletion,
  Done,
  Export,
  LinkCode,
  SignOut,
  Verify,
} from "../generated/wire";
import type {
  History,
  Invite,
  League,
  Leagues,
  NewLeague,
  Paging,
  Ranking,
  RankingChoice,
} from "../generated/wire";
import type { Rename, Replay, RoomCreated, Setup, SignedIn, Status } from "../generated/wire";

const TIMEOUT_MS = 15_000;

/** Why something could not be done: the server's refusal, no answer at all, or a fault of this page. */
export type Cause = RefusalCode | Reason | "unreachable" | "outdated" | "broken";

export class Refused extends Error {
  constructor(
    readonly code: RefusalCode | Reason,
    readonly retryAfterMs?: number,
  ) {
    super(code);
  }
}

export const causeOf = (error: unknown): Cause => (error instanceof Refused ? error.code : "unreachable");

const CAPS: Reason[] = ["too_many_open", "address_full", "too_many_stored", "server_full"];

/** Which of the server's caps a refusal comes from, if any. */
export const capOf = ({ reason }: Refusal) => CAPS.find((cap) => cap === reason);

/** Why a play or a room did not open. Its page words a refusal by the code, unless a cap says more. */
export const whyUnopened = (refusal: Refusal): Cause => capOf(refusal) ?? refusal.code;

export const waitOf = (error: unknown) => (error instanceof Refused ? error.retryAfterMs : undefined);

async function request<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  const response = await fetch(path, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    cache: "no-store",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const reply: unknown = await response.json();
  if (response.ok) return reply as Reply;
  const { code, reason, retry_after_ms } = reply as Partial<Refusal>;
  throw new Refused(reason ?? code ?? "unavailable", retry_after_ms);
}

/** A path with those of the choices that were made. */
export function withQuery(path: string, choices: Record<string, string | undefined>): string {
  const made = Object.entries(choices).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return made.length > 0 ? `${path}?${new URLSearchParams(made).toString()}` : path;
}

export type Period = "daily" | "weekly";

export const api = {
  me: () => request<Me>("GET", "/api/me"),
  calendar: (month?: string) => request<Calendar>("GET", withQuery("/api/calendar", { month })),
  replay: (play: PlayId) => request<Replay>("GET", `/api/plays/${play}/replay`),
  guest: (guest: NewGuest) => request<SignedIn>("POST", "/api/auth/guest", guest),
  rename: (rename: Rename) => request<Player>("PATCH", "/api/me", rename),
  openRoom: (setup: Setup) => request<RoomCreated>("POST", "/api/rooms", setup),
  status: () => request<Status>("GET", "/api/status"),
  requestCode: (asked: CodeRequest) => request<CodeSent>("POST", "/api/auth/request", asked),
  verify: (verify: Verify) => request<SignedIn>("POST", "/api/auth/verify", verify),
  link: () => request<LinkCode>("POST", "/api/auth/link", {}),
  claim: (link: LinkCode) => request<SignedIn>("POST", "/api/auth/claim", link),
  signOut: (signOut: SignOut) => request<Done>("POST", "/api/auth/sign-out", signOut),
  export: () => request<Export>("GET", "/api/me/export"),
  delete: (deletion: Deletion) => request<Done>("POST", "/api/me/delete", deletion),
  history: (paging: Paging) => request<History>("GET", withQuery("/api/me/history", paging)),
  ranking: (period: Period, choice: RankingChoice) =>
    request<Ranking>("GET", withQuery(`/api/rankings/${period}`, choice)),
  leagues: () => request<Leagues>("GET", "/api/leagues"),
  foundLeague: (league: NewLeague) => request<League>("POST", "/api/leagues", league),
  joinLeague: (invite: Invite) => request<League>("POST", "/api/leagues/join", invite),
  renewInvite: (league: string) => request<League>("POST", `/api/leagues/${league}/invite`, {}),
  removeMember: (league: string, player: string) =>
    request<Done>("DELETE", `/api/leagues/${league}/members/${player}`),
};
