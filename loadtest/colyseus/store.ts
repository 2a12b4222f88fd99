// Gathers the writes of all rooms into batches, and holds back what follows them until they are on disk.
//
// The design was chosen by measuring the store alone, pinned to one core, at 2,000 taps a second:
// - Committing on the main thread takes a sixth less CPU than a worker, but the rooms then stand still
//   during each fsync and checkpoint, which loses more of the core than that saves.
// - A gap of 10 ms between commits takes two fifths less CPU than none. One of 20 ms saves a little more,
//   but then the store alone uses 30 of the 50 ms that the benchmark allows.
// - better-sqlite3 is no cheaper than node:sqlite, and a larger cache or rarer checkpoints gain nothing.
import { once } from "node:events";
import { Worker } from "node:worker_threads";

import type { Batch } from "./writer.ts";

const COMMIT_GAP_MS = 10;

export interface Store {
  addPlay(play: string, room: string, id: string, boardJson: string): void;
  addEvent(play: string, seq: number, event: object, seat: number | null, id: string | null): void;
  addResult(play: string, elapsedMs: number, mistakes: number): void;
  addLine(room: string, seq: number, seat: number, text: string): void;
  /** Calls back once everything added so far is committed. Callbacks keep their order. */
  afterCommit(callback: () => void): void;
}

export const noStore: Store = {
  addPlay: () => undefined,
  addEvent: () => undefined,
  addResult: () => undefined,
  addLine: () => undefined,
  afterCommit: (callback) => callback(),
};

function emptyBatch(): Batch {
  return { boards: [], events: [], plays: [], results: [], chat: [] };
}

/** If a commit fails, the writer's error ends the process, so nothing unsaved is ever announced. */
export async function openStore(path: string): Promise<Store> {
  const writer = new Worker(new URL("writer.ts", import.meta.url), { workerData: path });
  await once(writer, "message");

  let batch = emptyBatch();
  let waiting: (() => void)[] = [];
  let committing: (() => void)[] = [];
  let busy = false;
  let lastCommitAt = 0;

  function schedule() {
    busy = true;
    const wait = lastCommitAt + COMMIT_GAP_MS - performance.now();
    if (wait > 0) setTimeout(commit, wait);
    else setImmediate(commit);
  }

  function commit() {
    lastCommitAt = performance.now();
    writer.postMessage(batch);
    batch = emptyBatch();
    [committing, waiting] = [waiting, []];
  }

  writer.on("message", () => {
    for (const callback of committing) callback();
    busy = false;
    if (waiting.length > 0) schedule();
  });

  return {
    addPlay(play, room, id, boardJson) {
      batch.boards.push([play, boardJson]);
      batch.plays.push([play, room, id]);
    },
    addEvent: (play, seq, event, seat, id) => batch.events.push([play, seq, JSON.stringify(event), seat, id]),
    addResult: (play, elapsedMs, mistakes) => batch.results.push([play, elapsedMs, mistakes]),
    addLine: (room, seq, seat, text) => batch.chat.push([room, seq, seat, text]),
    afterCommit(callback) {
      waiting.push(callback);
      if (!busy) schedule();
    },
  };
}
