// The admin API. Each call fails with an error whose message can be shown as it is.
import type {
  Actions,
  Activity,
  Ban,
  Bans,
  Changed,
  Flip,
  FoundPlayers,
  LinkId,
  NewName,
  Overview,
  PlayerFile,
  Refusal,
  ReportCount,
  Reports,
  Resolution,
  RoomCode,
  RoomFile,
  Status,
  Switch,
  Timeline,
} from "../generated/wire";
import { asSentence } from "./format";
import { queryOf } from "./query";
import { setToken, token } from "./token";

const TIMEOUT_MS = 10_000;
const NO_ANSWER =
  "The server did not answer. Check that it is running, and that you can reach its admin listener.";
const WRONG_TOKEN = "That is not this server’s operator token. Check that you copied all of it.";

/** The server answered that there is no such thing, so asking again will not help. */
export class NotFoundError extends Error {}

const unanswered = () => Promise.reject(new Error(NO_ANSWER));

async function request<Reply>(method: string, path: string, body?: object, bearer = token.peek() ?? "") {
  // `fetch` throws on a header that is not ASCII, and that error would look like a lost connection.
  if (/[^ -~]/.test(bearer)) throw new Error(WRONG_TOKEN);
  const response = await fetch(path, {
    method,
    headers: { Authorization: `Bearer ${bearer}`, ...(body && { "Content-Type": "application/json" }) },
    body: body && JSON.stringify(body),
    cache: "no-store",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unanswered);
  const reply: unknown = await response.json().catch(unanswered);
  if (response.ok) return reply as Reply;
  const { code, message } = reply as Refusal;
  if (code === "not_found") throw new NotFoundError(asSentence(message));
  if (response.status !== 401) throw new Error(asSentence(message));
  if (bearer === token.peek()) setToken(null);
  throw new Error(WRONG_TOKEN);
}

const part = encodeURIComponent;

const playerPath = (player: string) => `/api/players/${part(player)}`;

export const api = {
  overview: (bearer?: string) => request<Overview>("GET", "/api/overview", undefined, bearer),
  activity: () => request<Activity>("GET", "/api/activity"),
  flip: (which: Switch, flip: Flip) => request<Status>("PUT", `/api/switches/${which}`, flip),
  actions: () => request<Actions>("GET", "/api/actions"),

  room: (code: string) => request<RoomFile>("GET", `/api/rooms/${part(code)}`),
  roomTimeline: (room: RoomCode, round?: number) =>
    request<Timeline>("GET", `/api/rooms/${room}/timeline${queryOf({ round })}`),
  playTimeline: (play: string) => request<Timeline>("GET", `/api/plays/${part(play)}/timeline`),
  close: (room: RoomCode) => request<Changed>("POST", `/api/rooms/${room}/close`, {}),

  findPlayers: (name: string) => request<FoundPlayers>("GET", `/api/players${queryOf({ name })}`),
  player: (player: string) => request<PlayerFile>("GET", playerPath(player)),
  bans: (after?: string) => request<Bans>("GET", `/api/bans${queryOf({ after })}`),
  ban: (player: string, ban: Ban) => request<Changed>("PUT", `${playerPath(player)}/ban`, ban),
  rename: (player: string, rename: NewName) => request<Changed>("PUT", `${playerPath(player)}/name`, rename),
  clearChat: (player: string) => request<Changed>("DELETE", `${playerPath(player)}/chat`),
  withdrawBoards: (player: string) => request<Changed>("DELETE", `${playerPath(player)}/boards`),
  withdrawBoard: (board: LinkId) => request<Changed>("DELETE", `/api/boards/${part(board)}`),

  reports: (resolved: boolean, after?: string) =>
    request<Reports>("GET", `/api/reports${queryOf({ resolved, after })}`),
  reportCount: () => request<ReportCount>("GET", "/api/reports/count"),
  resolve: (report: string, resolution: Resolution) =>
    request<Changed>("PUT", `/api/reports/${part(report)}`, resolution),
};
