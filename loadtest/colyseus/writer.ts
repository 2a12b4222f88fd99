// The thread that owns the database. It commits each batch as one transaction, then says so.
import { parentPort, workerData } from "node:worker_threads";

export interface Batch {
  boards: [id: string, body: string][];
  events: [log: string, seq: number, body: string, seat: number | null, commandId: string | null][];
  plays: [id: string, room: string, commandId: string][];
  results: [play: string, elapsedMs: number, mistakes: number][];
  chat: [room: string, seq: number, seat: number, body: string][];
}

/** What the SQLite modules of Node and Bun have in common. */
interface Database {
  exec(sql: string): unknown;
  prepare(sql: string): { run(...values: (string | number | null)[]): unknown };
}

const path = workerData as string;
const database: Database =
  "bun" in process.versions
    ? new (await import("bun:sqlite")).Database(path)
    : new (await import("node:sqlite")).DatabaseSync(path);
// The durability is that of Hunchless. So are the tables, less the columns and indexes that co-op does not need.
database.exec(`
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  CREATE TABLE IF NOT EXISTS boards (
    id TEXT NOT NULL PRIMARY KEY,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    created_at BIGINT NOT NULL
  );
  CREATE TABLE IF NOT EXISTS events (
    log TEXT NOT NULL,
    seq BIGINT NOT NULL,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    seat INTEGER,
    command_id TEXT,
    written_at BIGINT NOT NULL,
    PRIMARY KEY (log, seq)
  );
  CREATE TABLE IF NOT EXISTS plays (
    id TEXT NOT NULL PRIMARY KEY,
    room TEXT NOT NULL,
    command_id TEXT NOT NULL,
    started_at BIGINT NOT NULL
  );
  CREATE TABLE IF NOT EXISTS results (
    play TEXT NOT NULL PRIMARY KEY,
    elapsed_ms BIGINT NOT NULL,
    mistakes INTEGER NOT NULL,
    finished_at BIGINT NOT NULL
  );
  CREATE TABLE IF NOT EXISTS chat (
    room TEXT NOT NULL,
    seq BIGINT NOT NULL,
    seat INTEGER NOT NULL,
    body TEXT NOT NULL,
    said_at BIGINT NOT NULL,
    PRIMARY KEY (room, seq)
  );
`);
const insertBoard = database.prepare("INSERT INTO boards VALUES (?, 1, ?, ?)");
const insertEvent = database.prepare("INSERT INTO events VALUES (?, ?, 1, ?, ?, ?, ?)");
const insertPlay = database.prepare("INSERT INTO plays VALUES (?, ?, ?, ?)");
const insertResult = database.prepare("INSERT INTO results VALUES (?, ?, ?, ?)");
const insertLine = database.prepare("INSERT INTO chat VALUES (?, ?, ?, ?, ?)");

parentPort?.on("message", ({ boards, events, plays, results, chat }: Batch) => {
  const now = Date.now();
  database.exec("BEGIN IMMEDIATE");
  for (const row of boards) insertBoard.run(...row, now);
  for (const row of events) insertEvent.run(...row, now);
  for (const row of plays) insertPlay.run(...row, now);
  for (const row of results) insertResult.run(...row, now);
  for (const row of chat) insertLine.run(...row, now);
  database.exec("COMMIT");
  parentPort?.postMessage("committed");
});
parentPort?.postMessage("ready");
