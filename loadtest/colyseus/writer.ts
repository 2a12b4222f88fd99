// The thread that owns the database. It commits each batch as one transaction, then says so.
import { DatabaseSync } from "node:sqlite";
import { parentPort, workerData } from "node:worker_threads";

export interface Batch {
  boards: [id: string, body: string][];
  events: [log: string, seq: number, body: string, seat: number | null, commandId: string | null][];
}

const database = new DatabaseSync(workerData as string);
// The durability and the two tables are those of Hunchless.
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
`);
const insertBoard = database.prepare("INSERT INTO boards VALUES (?, 1, ?, ?)");
const insertEvent = database.prepare("INSERT INTO events VALUES (?, ?, 1, ?, ?, ?, ?)");

parentPort?.on("message", ({ boards, events }: Batch) => {
  const now = Date.now();
  database.exec("BEGIN IMMEDIATE");
  for (const row of boards) insertBoard.run(...row, now);
  for (const row of events) insertEvent.run(...row, now);
  database.exec("COMMIT");
  parentPort?.postMessage("committed");
});
parentPort?.postMessage("ready");
