// The address bar as a signal, so that reload and back work on every screen.
import { signal } from "@preact/signals";

const PLAIN_PAGES = ["daily", "rules", "new-room"] as const;

export type Route =
  | { page: "front" | "unknown" | (typeof PLAIN_PAGES)[number] }
  | { page: "play"; id: string }
  | { page: "room"; code: string };

export const route = signal<Route>({ page: "front" });

export const playPath = (id: string) => `/play/${encodeURIComponent(id)}`;
export const roomPath = (code: string) => `/r/${encodeURIComponent(code)}`;

export function parseRoute(path: string): Route {
  let parts;
  try {
    parts = path.split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    return { page: "unknown" };
  }
  const [first, second] = parts;
  if (parts.length > 2) return { page: "unknown" };
  if (first === undefined) return { page: "front" };
  if (second === undefined) return { page: PLAIN_PAGES.find((page) => page === first) ?? "unknown" };
  if (first === "play") return { page: "play", id: second };
  return first === "r" ? { page: "room", code: second } : { page: "unknown" };
}

function readAddress() {
  route.value = parseRoute(location.pathname);
}

export function watchHistory() {
  readAddress();
  addEventListener("popstate", readAddress);
}

export function navigate(path: string, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  readAddress();
  scrollTo(0, 0);
}
