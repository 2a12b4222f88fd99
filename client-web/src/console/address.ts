// The part of the address after `#`, as a signal: `#/rooms/KT7MXP?round=2` has the path `["rooms", "KT7MXP"]`.
import { signal } from "@preact/signals";

function read() {
  const [path = "", ...rest] = location.hash.split("?");
  const query = new URLSearchParams(rest.join("?"));
  try {
    return { path: path.split("/").slice(1).filter(Boolean).map(decodeURIComponent), query };
  } catch {
    return { path: [path], query };
  }
}

export const address = signal(read());
addEventListener("hashchange", () => (address.value = read()));

export const hashOf = (...parts: string[]) => `#/${parts.filter(Boolean).map(encodeURIComponent).join("/")}`;

/** Changes the address without adding a step to the history. The signal changes before this returns. */
export function replaceHash(hash: string) {
  history.replaceState(null, "", hash);
  address.value = read();
}
