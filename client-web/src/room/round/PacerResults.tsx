// The times of a public race's ghosts or pacer, and how this player did against each.
import type { Pacer } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { t } from "../../i18n/locale";
import { RoomIcon } from "../../multiplayer/RoomIcon";
import type { Entry } from "./entries";

/** In the whole seconds that the clocks show, so that the three figures agree. */
function compare(ownMs: number | null, pacerMs: number): string {
  if (ownMs === null) return t("versus-unfinished");
  const lead = Math.floor(pacerMs / 1000) - Math.floor(ownMs / 1000);
  if (lead === 0) return t("versus-level");
  return t(lead > 0 ? "versus-faster" : "versus-slower", { time: formatClock(Math.abs(lead) * 1000) });
}

export function PacerResults({ pacers, own }: { pacers: readonly Pacer[]; own?: Entry }) {
  if (pacers.length === 0) return null;
  const finishes = pacers
    .map(({ kind, pace }) => ({ kind, ms: pace.at(-1) ?? 0 }))
    .sort((a, b) => a.ms - b.ms);
  return (
    <ul class="pacer-results">
      {finishes.map(({ kind, ms }) => (
        <li>
          <RoomIcon name={kind} />
          <span>
            {t(`pacer-${kind}`)} {own && <b>{compare(own.solved_ms, ms)}</b>}
          </span>{" "}
          {formatClock(ms)}
        </li>
      ))}
    </ul>
  );
}
