// The recap of a round that is over: how it ended, the placings, and the review of its plays.
import "./recap.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { claimFocus } from "../../browser/focus";
import { ROOM_GAMES } from "../../games/room-registry";
import type { Placing, Seat } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { formatList, t } from "../../i18n/locale";
import { tForGame } from "../../multiplayer/game-messages";
import { isAllTied } from "../../multiplayer/race-standings";
import type { RoomGame } from "../../multiplayer/room-game";
import type { InRoom } from "../../multiplayer/room-session";
import { membersOf, nameAt, ownSeat, roundTitle, type InRound } from "../../multiplayer/round";
import { memberAt } from "../../play/members";
import { Avatar } from "../../ui/Avatar";
import { RoundReview } from "./RoundReview";

const PODIUM_STEPS = 3;

/** `children` are shown between the result and the review. */
export function Recap({ session, room, children }: InRoom & { children?: ComponentChildren }) {
  const { round } = room;
  if (!round) return null;
  const game = ROOM_GAMES[room.game];
  return (
    <div class="recap" key={round.number}>
      <div class="stack">
        <RoundResult session={session} round={round} game={game} />
        {children}
      </div>
      <RoundReview session={session} round={round} game={game} />
    </div>
  );
}

const hasSolved = ({ solved_ms }: Placing) => solved_ms !== null;

function headline({ session, round: { mode, placings } }: InRound, game: RoomGame): string {
  if (!placings.some(hasSolved)) return tForGame(session, "recap-unsolved", { mode });
  if (mode !== "race") return game.recap.solvedHeadline(placings);
  const winners = placings.filter(({ place }) => place === 1).map(({ seat }) => nameAt(session, seat));
  return t("recap-won", {
    count: winners.length,
    players: formatList(winners),
  });
}

function whyItEnded({ session, round: { mode, placings, ending, absent } }: InRound): string {
  const time = placings.find(hasSolved)?.solved_ms ?? null;
  if (mode !== "race" && time !== null)
    return tForGame(session, "ending-solved", { time: formatClock(time) });
  if (ending === "time_up" || ending === "host") return t(`ending-${ending}`);
  const hasFinished = (seat: Seat) => placings.some((placing) => placing.seat === seat && hasSolved(placing));
  if (!absent.every(hasFinished)) return t("ending-absent");
  return tForGame(session, time === null ? "ending-gave_up" : "ending-finished");
}

/** The small print beside a player's name. */
function remarkOn({ session, round }: InRound, { seat, solved_ms }: Placing): string | undefined {
  const race = round.mode === "race";
  if (race && solved_ms !== null) return formatClock(solved_ms);
  if (round.gave_up.includes(seat)) return t("standing-gave-up");
  if (round.absent.includes(seat)) return t("standing-gone");
  return race ? tForGame(session, "recap-unfinished") : undefined;
}

function RoundResult({ session, round, game }: InRound & { game: RoomGame }) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The play has just been removed, so move the focus here, unless it is somewhere else, such as the chat.
  useEffect(() => claimFocus(heading.current), []);
  const race = round.mode === "race";
  const { Solution, columns, lateMoveIn } = game.recap;
  const play = session.shownPlay.value;
  const wasLate = play !== undefined && play === lateMoveIn();
  const headings = ["player", ...Object.keys(columns), "points"];
  const rows = round.placings.flatMap((placing) => {
    const member = memberAt(membersOf(session), placing.seat);
    return member ? [{ ...placing, member }] : [];
  });
  const placed = game.raceProgress.ranksUnfinished && !isAllTied(rows);
  const podium = race ? rows.filter(({ points }) => points > 0).slice(0, PODIUM_STEPS) : [];
  return (
    <section class="card result">
      <p class="quiet">{roundTitle(round)}</p>
      <h1 ref={heading} tabIndex={-1}>
        {headline({ session, round }, game)}
      </h1>
      <p>{whyItEnded({ session, round })}</p>
      {wasLate && <p role="status">{t("recap-late-move")}</p>}
      {round.answer && Solution && <Solution answer={round.answer} />}
      {podium.length > 0 && (
        <ol class="podium" aria-label={t("recap-podium")}>
          {podium.map(({ member, place, solved_ms }) => (
            <li key={member.seat} data-place={place}>
              <Avatar member={member} />
              <bdi>{member.name}</bdi>
              <span class="podium-step">
                <b>{place}</b> {solved_ms === null ? t("recap-unfinished") : formatClock(solved_ms)}
              </span>
            </li>
          ))}
        </ol>
      )}
      {rows.length > 0 && (
        <div class="placings-scroll" tabIndex={0}>
          <table class="placings">
            <thead>
              <tr>
                {headings.map((column) => (
                  <th scope="col">{tForGame(session, `recap-columns.${column}`)}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ member, ...placing }) => (
                <tr key={member.seat} data-own={member.seat === ownSeat(session) || undefined}>
                  <th scope="row">
                    <div>
                      {race && <span>{placed || hasSolved(placing) ? placing.place : "–"}</span>}
                      <Avatar member={member} />
                      <span>
                        <bdi>{member.name}</bdi> <small>{remarkOn({ session, round }, placing)}</small>
                      </span>
                    </div>
                  </th>
                  {Object.values(columns).map((valueOf) => (
                    <td>{valueOf(placing)}</td>
                  ))}
                  <td>+{placing.points}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}
