// One past round: a line that says what it was and who won, which opens to its table.
import { useSignal } from "@preact/signals";
import { sizeName } from "../../games/deduction/state/size";
import type { RoundRow, RoundTable, Seat } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { formatList, t } from "../../i18n/locale";
import { playerName } from "../../i18n/player-name";
import { TeamBadge } from "../../multiplayer/TeamBadge";
import { teamName } from "../../multiplayer/teams";
import { isProjected } from "../class/discretion";
import { roundSpecTitle } from "../match/wording";

interface Props {
  table: RoundTable;
  ownSeat: Seat | undefined;
  isLatest: boolean;
  rowLimit: number;
}

const hasTeams = ({ rows }: RoundTable) => rows.some(({ team }) => team !== undefined);
const wasRace = (table: RoundTable) => table.mode === "race" || hasTeams(table);

function describe(table: RoundTable): string {
  const { game, mode, size, level, match } = table;
  const parts = [
    match !== undefined && t("past-round.match", { number: match }),
    roundSpecTitle({ game, mode, in_teams: hasTeams(table) }),
    ...(game === "deduction" ? [sizeName(size), t("level", { level })] : []),
  ];
  return parts.filter(Boolean).join(" · ");
}

function outcomeOf(table: RoundTable): string {
  const first = table.rows.filter(({ place, solved_ms }) => place === 1 && solved_ms !== null);
  if (first.length === 0) return t("past-round.unsolved");
  if (!wasRace(table)) return t("past-round.solved");
  const winners = new Set(first.map(({ team, name }) => (team ? teamName(team) : playerName(name))));
  return t("past-round.won", { winners: formatList([...winners]) });
}

export function PastRound({ table, ownSeat, isLatest, rowLimit }: Props) {
  const open = useSignal(isLatest);
  const others = table.rows.length - rowLimit;
  const title = t("past-round", { number: table.number });
  return (
    <details
      class="past-round"
      open={open.value}
      onToggle={(event) => (open.value = event.currentTarget.open)}
    >
      <summary>
        <b>{title}</b> · {outcomeOf(table)} <small>{describe(table)}</small>
      </summary>
      {open.value && (
        <table aria-label={title}>
          <thead>
            <tr>
              {["player", "time", "mistakes", "points"].map((column) => (
                <th scope="col">{t(`past-columns.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.slice(0, rowLimit).map((row) => (
              <Row row={row} isPlaced={wasRace(table)} isOwn={row.seat === ownSeat} />
            ))}
          </tbody>
        </table>
      )}
      {others > 0 && <p class="quiet">{t("stage-others", { count: others })}</p>}
    </details>
  );
}

function Row({ row, isPlaced, isOwn }: { row: RoundRow; isPlaced: boolean; isOwn: boolean }) {
  const { place, team, name, own_name, solved_ms, mistakes, points } = row;
  const notes = [team && teamName(team), own_name && !isProjected() && playerName(own_name)].filter(Boolean);
  return (
    <tr data-own={isOwn || undefined}>
      <th scope="row">
        <div>
          {isPlaced && <span class="past-place">{solved_ms !== null || points > 0 ? place : "–"}</span>}
          {team && <TeamBadge team={team} />}
          <span>
            <bdi>{playerName(name)}</bdi> {notes.length > 0 && <small>{notes.join(" · ")}</small>}
          </span>
        </div>
      </th>
      <td>{solved_ms === null ? "–" : formatClock(solved_ms)}</td>
      <td>{mistakes}</td>
      <td>+{points}</td>
    </tr>
  );
}
