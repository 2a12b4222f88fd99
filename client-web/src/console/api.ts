// The admin API. Each call fails with an error whose message can be shown as it is.
import type {
  Actions,
  Ban,
  Done,
  Flip,
  LogPage,
  Overview,
  Refusal,
  RoomCode,
  RoomFile,
  Status,
  Switch,
} from "../generated/wire";
import { setToken, token } from "./token";

const TIMEOUT_MS = 10_000;
const NO_ANSWER =
  "The server did not answer. Check that it is running, and that you can reach its admin listener.";
const WRONG_TOKEN = "That is not this server’s operator token. Check that you copied all of it.";

const asSentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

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
  if (response.status !== 401) throw new Error(asSentence((reply as Refusal).message));
  if (bearer === token.peek()) setToken(null);
  throw new Error(WRONG_TOKEN);
}

const part = encodeURIComponent;

export const api = {
  overview: (bearer?: string) => request<Overview>("GET", "/api/overview", undefined, bearer),
  room: (code: string) => request<RoomFile>("GET", `/api/rooms/${part(code)}`),
  log: (log: string, after?: string | null) =>
    request<LogPage>("GET", `/api/logs/${part(log)}${after ? `?after=${part(after)}` : ""}`),
  close: (room: RoomCode) => request<Done>("POST", `/api/rooms/${room}/close`, {}),
  ban: (player: string, ban: Ban) => request<Done>("PUT", `/api/players/${part(player)}/ban`, ban),
  flip: (which: Switch, flip: Flip) => request<Status>("PUT", `/api/switches/${which}`, flip),
  actions: () => request<Actions>("GET", "/api/actions"),
};
