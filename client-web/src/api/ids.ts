// Command ids. `crypto.randomUUID` is absent on plain http; `getRandomValues` is not.
import type { CommandId } from "../generated/wire";

export function newCommandId(): CommandId {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
