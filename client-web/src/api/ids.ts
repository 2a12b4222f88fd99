// Command ids. `crypto.randomUUID` is absent on plain http; `getRandomValues` is not.
import type { Signal } from "@preact/signals";
import type { CommandId } from "../generated/wire";

export function newCommandId(): CommandId {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Sends a command, under its earlier id if the same `request` has had no reply. `unanswered` holds that id and
 * request, so storing it makes a repeat after a reload act once.
 */
export function sendRepeatably<Result>(
  unanswered: Signal<string>,
  request: string,
  send: (id: CommandId) => Promise<Result>,
): Promise<Result> {
  const [earlier = ""] = unanswered.value.split(" ");
  const id = unanswered.value === `${earlier} ${request}` ? earlier : newCommandId();
  unanswered.value = `${id} ${request}`;
  return send(id).finally(() => (unanswered.value = ""));
}
