// The server's HTTP routes, as typed functions.
import type {
  Calendar,
  CodeRequest,
  CodeSent,
  Deletion,
  Done,
  Export,
  Game,
  History,
  Invite,
  League,
  LeaguePreview,
  Leagues,
  LinkClaim,
  LinkCode,
  Me,
  NewGuest,
  NewLeague,
  NewReport,
  NewRoom,
  OwnRooms,
  Paging,
  Player,
  PlayingNow,
  PlayId,
  Ranking,
  RankingChoice,
  Refusal,
  Rename,
  Replay,
  ReviewedPlay,
  RoomCode,
  RoomCreated,
  RoomResults,
  SignedIn,
  SignOut,
  Site,
  Statistics,
  Status,
  Verify,
} from "../generated/wire";
import { refusedBy } from "./ending";
import { RefusedError } from "./errors";

const TIMEOUT_MS = 15_000;

/** A `Blob` is sent as it is, and any other body as JSON. */
export async function request<Body>(method: string, path: string, body?: object): Promise<Body> {
  const response = await fetch(path, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    cache: "no-store",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const parsed: unknown = await response.json();
  if (response.ok) return parsed as Body;
  const { code, reason, retry_after_ms } = parsed as Partial<Refusal>;
  if (code === "unauthorized") refusedBy.value ??= "request";
  throw new RefusedError(reason ?? code ?? "unavailable", retry_after_ms, parsed as Partial<Refusal>);
}

/** Appends a query string, leaving out the parameters that are empty. */
export function withQuery(path: string, choices: Record<string, string | undefined>): string {
  const made = Object.entries(choices).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return made.length > 0 ? `${path}?${new URLSearchParams(made).toString()}` : path;
}

export type Period = "daily" | "weekly";

export const api = {
  me: () => request<Me>("GET", "/api/me"),
  calendar: (month?: string) => request<Calendar>("GET", withQuery("/api/calendar", { month })),
  replay: (play: PlayId) => request<Replay>("GET", `/api/plays/${play}/replay`),
  review: (play: PlayId) => request<ReviewedPlay>("GET", `/api/plays/${encodeURIComponent(play)}/review`),
  guest: (guest: NewGuest) => request<SignedIn>("POST", "/api/auth/guest", guest),
  rename: (rename: Rename) => request<Player>("PATCH", "/api/me", rename),
  openRoom: (room: NewRoom) => request<RoomCreated>("POST", "/api/rooms", room),
  ownRooms: () => request<OwnRooms>("GET", "/api/me/rooms"),
  roomResults: (code: RoomCode) => request<RoomResults>("GET", `/api/rooms/${code}/results`),
  matchmaking: (game: Game) => request<RoomCreated>("POST", "/api/matchmaking", { game }),
  playingNow: () => request<PlayingNow>("GET", "/api/matchmaking"),
  status: () => request<Status>("GET", "/api/status"),
  site: () => request<Site>("GET", "/api/site"),
  report: (report: NewReport) => request<Done>("POST", "/api/reports", report),
  checkSocket: () => request<Done>("GET", "/api/ws/check"),
  requestCode: (asked: CodeRequest) => request<CodeSent>("POST", "/api/auth/request", asked),
  verify: (verify: Verify) => request<SignedIn>("POST", "/api/auth/verify", verify),
  link: () => request<LinkCode>("POST", "/api/auth/link", {}),
  claim: (link: LinkClaim) => request<SignedIn>("POST", "/api/auth/claim", link),
  signOut: (signOut: SignOut) => request<Done>("POST", "/api/auth/sign-out", signOut),
  export: () => request<Export>("GET", "/api/me/export"),
  delete: (deletion: Deletion) => request<Done>("POST", "/api/me/delete", deletion),
  history: (paging: Paging) => request<History>("GET", withQuery("/api/me/history", paging)),
  statistics: () => request<Statistics>("GET", "/api/me/statistics"),
  ranking: (period: Period, choice: RankingChoice) =>
    request<Ranking>("GET", withQuery(`/api/rankings/${period}`, choice)),
  leagues: () => request<Leagues>("GET", "/api/leagues"),
  createLeague: (league: NewLeague) => request<League>("POST", "/api/leagues", league),
  previewLeague: (invite: Invite) => request<LeaguePreview>("POST", "/api/leagues/preview", invite),
  joinLeague: (invite: Invite) => request<League>("POST", "/api/leagues/join", invite),
  renewInvite: (league: string) => request<League>("POST", `/api/leagues/${league}/invite`, {}),
  removeMember: (league: string, player: string) =>
    request<Done>("DELETE", `/api/leagues/${league}/members/${player}`),
};
