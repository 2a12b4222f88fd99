// The age of the last backup, or that none is scheduled.
import type { BackupReport, NodeReport } from "../generated/wire";
import { backupTrouble } from "./backup";
import { asSentence, formatSpan } from "./format";

export function Backups({ nodes }: { nodes: NodeReport[] }) {
  if (nodes.every(({ backup }) => !backup))
    return (
      <p class="quiet">
        This server has no backup schedule. With SQLite, start it with <code>--backup-dir</code>. With
        Postgres, use the database’s own tools.
      </p>
    );
  return (
    <>
      {nodes.map(
        ({ node, backup, uptime_ms }) => backup && <Backup key={node} backup={backup} uptimeMs={uptime_ms} />,
      )}
    </>
  );
}

function Backup({ backup, uptimeMs }: { backup: BackupReport; uptimeMs: number }) {
  const { age_ms, interval_ms, failure } = backup;
  const last =
    age_ms === null ? "There is no backup yet." : `The last good backup is ${formatSpan(age_ms)} old.`;
  const summary = `${last} One is due every ${formatSpan(interval_ms)}.`;
  const trouble = backupTrouble(backup, uptimeMs);
  if (!trouble) return <p class="quiet">{summary}</p>;
  return (
    <p class="remark warning">
      <strong role="alert">{trouble}.</strong> {failure && asSentence(failure)} {summary} Check the server’s
      log.
    </p>
  );
}
