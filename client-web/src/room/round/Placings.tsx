// The table of a round: a row for each player, under their team's if they raced in one.
import { formatClock } from "../../i18n/clock";
import { t } from "../../i18n/locale";
import { tForGame } from "../../multiplayer/game-messages";
import { LaneMark } from "../../multiplayer/LaneMark";
import { secondsOf } from "../../multiplayer/penalty";
import type { RoomGame } from "../../multiplayer/room-game";
import { isRace, isTeamRace, ownSeat, type InRound } from "../../multiplayer/round";
import { teamColour } from "../../multiplayer/teams";
import { Avatar } from "../../ui/Avatar";
import { hasSolved, type Entry, type Row } from "./entries";

interface Props extends InRound {
  game: RoomGame;
  entries: Entry[];
  isPlaced: (entry: Entry) => boolean;
}

function timeOf({ session }: InRound, { solved_ms, penalty_ms }: Entry | Row): string {
  if (solved_ms === null) return tForGame(session, "recap-unfinished");
  const seconds = secondsOf(penalty_ms);
  return seconds > 0
    ? t("recap-penalised", { time: formatClock(solved_ms), seconds })
    : formatClock(solved_ms);
}

/** The small print beside a player's name. */
function remarkOn(inRound: InRound, row: Row): string | undefined {
  const { mode, gave_up, absent } = inRound.round;
  if (mode === "race" && hasSolved(row)) return timeOf(inRound, row);
  if (gave_up.includes(row.seat)) return t("standing-gave-up");
  if (absent.includes(row.seat)) return t("standing-gone");
  return mode === "race" ? timeOf(inRound, row) : undefined;
}

export function Placings({ game, entries, isPlaced, ...inRound }: Props) {
  const { session, round } = inRound;
  const { columns } = game.recap;
  const headings = ["player", ...Object.keys(columns), "points"];
  const placeOf = (entry: Entry) =>
    isRace(round) && entries.length > 1 && <span>{isPlaced(entry) ? entry.place : "–"}</span>;
  const rowsOf = (entry: Entry) =>
    entry.rows.map((row) => (
      <tr key={row.seat} data-own={row.seat === ownSeat(session) || undefined}>
        <th scope="row">
          <div>
            {!entry.team && placeOf(entry)}
            <Avatar member={row.member} />
            <span>
              <bdi>{row.member.name}</bdi> <small>{remarkOn(inRound, row)}</small>
            </span>
          </div>
        </th>
        {Object.values(columns).map((valueOf) => (
          <td>{valueOf(row)}</td>
        ))}
        <td>+{row.points}</td>
      </tr>
    ));
  return (
    <div class="placings-scroll" tabIndex={0}>
      <table class="placings">
        <thead>
          <tr>
            {headings.map((column) => (
              <th scope="col">{tForGame(session, `recap-columns.${column}`)}</th>
            ))}
          </tr>
        </thead>
        {isTeamRace(round) ? (
          entries.map((entry) => (
            <tbody
              key={entry.team}
              class="team-placing"
              style={{ "--team-colour": teamColour(entry.team ?? 1) }}
            >
              <tr>
                <th scope="rowgroup" colSpan={headings.length}>
                  <div>
                    {placeOf(entry)}
                    <LaneMark lane={entry} />
                    <bdi>{entry.label}</bdi> <small>{timeOf(inRound, entry)}</small>
                  </div>
                </th>
              </tr>
              {rowsOf(entry)}
            </tbody>
          ))
        ) : (
          <tbody>{entries.flatMap(rowsOf)}</tbody>
        )}
      </table>
    </div>
  );
}
