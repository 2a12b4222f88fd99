// The rooms and solo plays that this browser has left unfinished, in localStorage, so that any page can lead back.
import { signal, untracked } from "@preact/signals";
import type { Game, Level, Origin, PlayId } from "../generated/wire";
import type { RoomView } from "./route";
import { withStorage } from "./storage";

const KEY = "hunchless.in-progress";
const HOUR_MS = 3_600_000;
/** For how long after the last visit each kind is offered. */
export const OFFERED_MS = { room: 12 * HOUR_MS, play: 7 * 24 * HOUR_MS };
/** Of each kind, the latest. */
export const MOST_OFFERED = 3;

export interface OpenRoom {
  kind: "room";
  /** The room's code. */
  id: string;
  view: RoomView;
}

export interface OpenPlay {
  kind: "play";
  id: PlayId;
  game: Game;
  origin: Origin;
  level?: Level;
}

export type InProgress = OpenRoom | OpenPlay;

type Visit = InProgress & { at: number };

/** Latest first. */
const visits = signal<readonly Visit[]>([]);

/** Rooms come first, since others may be waiting there. */
export function inProgress(): Visit[] {
  return (["room", "play"] as const).flatMap((kind) =>
    visits.value
      .filter((visit) => visit.kind === kind && Date.now() - visit.at < OFFERED_MS[kind])
      .slice(0, MOST_OFFERED),
  );
}

/** Takes in what an earlier page or another tab has stored. */
export function loadInProgress() {
  withStorage(
    () => localStorage,
    (storage) =>
      (visits.value = (JSON.parse(storage.getItem(KEY) ?? "[]") as Visit[]).filter(({ id }) => id)),
  );
}

function replace(id: string, ...added: InProgress[]) {
  loadInProgress();
  const others = untracked(inProgress).filter((visit) => visit.id !== id);
  const all = (visits.value = [...added.map((one) => ({ ...one, at: Date.now() })), ...others]);
  withStorage(
    () => localStorage,
    (storage) => storage.setItem(KEY, JSON.stringify(all)),
  );
}

export const rememberRoom = (code: string, view: RoomView) => replace(code, { kind: "room", id: code, view });
export const forgetRoom = (code: string) => replace(code);

export const rememberPlay = (play: Omit<OpenPlay, "kind">) => replace(play.id, { kind: "play", ...play });
export const forgetPlay = (play: PlayId) => replace(play);
