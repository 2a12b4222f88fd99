// Client-side routing: the URL as a signal, the paths of the pages, and navigation through the History API.
import { signal } from "@preact/signals";

const PLAIN_PAGES = [
  "daily",
  "week",
  "rules",
  "privacy",
  "tutorial",
  "new-room",
  "settings",
  "account",
  "history",
  "rankings",
  "leagues",
  "join",
  "boards",
] as const;
const MONTH = /^\d{4}-(0[1-9]|1[0-2])$/;
const DAY = /^\d{4}-\d\d-\d\d$/;

/** How a room is shown: to a player, to a spectator, or on a projector. */
export type RoomView = "play" | "watch" | "screen";

export type Route =
  | { page: "front" | "unknown" | (typeof PLAIN_PAGES)[number] }
  | { page: "archive"; month?: string }
  | { page: "dated"; mode: "weekly" | "archive"; day: string }
  | { page: "play"; id: string }
  | { page: "board"; id: string }
  | { page: "board-results"; id: string; play?: string }
  | { page: "studio"; id?: string }
  | { page: "review"; id: string; lesson?: string }
  | { page: "mystery"; id?: string }
  | { page: "mystery-rules" | "room-rules" }
  | { page: "room"; code: string; view: RoomView };

export const route = signal<Route>({ page: "front" });

/** With `board`, the play is shown as an entry in that link's table. */
export const playPath = (id: string, board?: string) =>
  `/play/${encodeURIComponent(id)}${board ? `?board=${board}` : ""}`;
export const boardPath = (id: string) => `/b/${encodeURIComponent(id)}`;
export const resultsPath = (id: string, play?: string) => `${boardPath(id)}/results${play ? `/${play}` : ""}`;
export const studioPath = (id?: string) => (id ? `/studio/${id}` : "/studio");
export const reviewPath = (id: string, lesson?: string) =>
  `/review/${encodeURIComponent(id)}${lesson ? `/${lesson}` : ""}`;
export const mysteryPath = (id?: string) => (id ? `/mystery/${encodeURIComponent(id)}` : "/mystery");
export const weekPath = (day: string) => `/week/${day}`;
export const archivePath = (monthOrDay: string) => `/archive/${monthOrDay}`;
export const roomPath = (code: string, view: RoomView = "play") =>
  `/r/${encodeURIComponent(code)}${view === "play" ? "" : `/${view}`}`;

export function parseRoute(path: string): Route {
  let parts;
  try {
    parts = path.split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    return { page: "unknown" };
  }
  const [first, second, third, fourth] = parts;
  if (first === "r" && second && parts.length === 3 && (third === "watch" || third === "screen"))
    return { page: "room", code: second, view: third };
  if (first === "review" && second && parts.length <= 3) return { page: "review", id: second, lesson: third };
  if (first === "b" && second && third === "results" && parts.length <= 4)
    return { page: "board-results", id: second, play: fourth };
  if (parts.length > 2) return { page: "unknown" };
  if (first === undefined) return { page: "front" };
  if (first === "archive" && (second === undefined || MONTH.test(second)))
    return { page: "archive", month: second };
  if (first === "studio") return { page: "studio", id: second };
  if (first === "mystery") return { page: "mystery", id: second };
  if (first === "rules" && second === "mystery") return { page: "mystery-rules" };
  if (first === "rules" && second === "rooms") return { page: "room-rules" };
  if (second === undefined) return { page: PLAIN_PAGES.find((page) => page === first) ?? "unknown" };
  if (first === "week" && DAY.test(second)) return { page: "dated", mode: "weekly", day: second };
  if (first === "archive" && DAY.test(second)) return { page: "dated", mode: "archive", day: second };
  if (first === "b") return { page: "board", id: second };
  if (first === "play") return { page: "play", id: second };
  return first === "r" ? { page: "room", code: second, view: "play" } : { page: "unknown" };
}

function readAddress() {
  route.value = parseRoute(location.pathname);
}

let followed = false;

/** Whether a control of ours led to this address, and not an outside link, a reload, Back or Forward. */
export const arrivedFromWithin = () => followed;

export function watchHistory() {
  readAddress();
  addEventListener("popstate", () => {
    followed = false;
    readAddress();
  });
}

/** What a history entry remembers through a reload, Back and Forward, and in a restored tab. */
export interface EntryState {
  /** The server's date when a dated board was asked for here. */
  askedOn?: string;
  /** The idempotency key of the request that this entry stands for. */
  retryKey?: string;
  /** Whether the player left this room here, so that only "Join again" takes a seat. */
  leftRoom?: boolean;
  /** Whether the entry before this lesson is its review, so that closing it is going Back. */
  overReview?: boolean;
}

export const entryState = () => (history.state ?? {}) as EntryState;

export const setEntryState = (state: EntryState) => history.replaceState(state, "");

interface Navigation {
  replace?: boolean;
  state?: EntryState;
  keepScroll?: boolean;
}

export function navigate(path: string, { replace, state, keepScroll }: Navigation = {}) {
  history[replace ? "replaceState" : "pushState"](state ?? null, "", path);
  followed = true;
  readAddress();
  if (!keepScroll) scrollTo(0, 0);
}
