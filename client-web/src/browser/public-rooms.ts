// The public rooms that this player was last sent to. They are entered without a name, after a reload too.
import { readPreference, writePreference } from "./preferences";

const MOST_KEPT = 8;

const kept = () => readPreference("public-rooms")?.split(" ") ?? [];

export const isPublicRoom = (code: string) => kept().includes(code);

export const rememberPublicRoom = (code: string) =>
  writePreference("public-rooms", [...new Set([code, ...kept()])].slice(0, MOST_KEPT).join(" "));
