// The part of the address after `#`, as a signal: `#/rooms/KT7MXP` is `["rooms", "KT7MXP"]`.
import { signal } from "@preact/signals";

function read(): string[] {
  try {
    return location.hash.split("/").slice(1).filter(Boolean).map(decodeURIComponent);
  } catch {
    return [location.hash];
  }
}

export const address = signal(read());
addEventListener("hashchange", () => (address.value = read()));

export const hashOf = (...parts: string[]) => `#/${parts.filter(Boolean).map(encodeURIComponent).join("/")}`;
