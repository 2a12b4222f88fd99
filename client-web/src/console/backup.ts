// Whether a node's scheduled backups are keeping up.
import type { BackupReport } from "../generated/wire";

/** A backup takes time, so it may be this late. The Prometheus alert allows the same. */
const GRACE_MS = 3_600_000;

/** Until the first backup, the wait is counted from the node's start. */
export function backupTrouble({ age_ms, interval_ms, failure }: BackupReport, uptimeMs: number) {
  if (failure !== null) return "Backup failed";
  return (age_ms ?? uptimeMs) > interval_ms + GRACE_MS ? "Backup overdue" : null;
}
