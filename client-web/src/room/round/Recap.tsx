// A round that is over: how it ended, who did what, and its replay. It scrolls, and brings its own theme.
import "./recap.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { claimFocus } from "../../browser/focus";
import { memberAt } from "../../games/deduction/state/participants";
import { MysteryAnswer } from "../../games/mystery/load";
import type { Placing } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { currentLanguage, t } from "../../i18n/locale";
import { isMystery, tForGame } from "../../multiplayer/game-messages";
import { isAllTied } from "../../multiplayer/race-standings";
import type { RoomSession } from "../../multiplayer/room-session";
import { membersOf, nameAt, ownSeat, type InRound } from "../../multiplayer/round";
import { Avatar } from "../../ui/Avatar";
import { RoundReview } from "./RoundReview";

const PODIUM_STEPS = 3;

/** `children` come between the result and the replay: the place for whatever is next. */
export function Recap({ session, children }: { session: RoomSession; children?: ComponentChildren }) {
  const round = session.room.value?.round;
  if (!round) return null;
  return (
    <div class="recap" key={round.number}>
      <div class="stack">
        <RoundResult session={session} round={round} />
        {children}
      </div>
      <RoundReview session={session} round={round} />
    </div>
  );
}

const hasSolved = ({ solved_ms }: Placing) => solved_ms !== null;

function headline({ session, round: { mode, placings } }: InRound): string {
  if (!placings.some(hasSolved)) return tForGame(session, "recap-unsolved", { mode });
  if (mode !== "race" && isMystery(session)) return t("mystery-recap-solved");
  if (mode !== "race")
    return t("finish-title", { mistakes: placings.reduce((sum, { mistakes }) => sum + mistakes, 0) });
  const winners = placings.filter(({ place }) => place === 1).map(({ seat }) => nameAt(session, seat));
  return t("recap-won", {
    count: winners.length,
    players: new Intl.ListFormat(currentLanguage()).format(winners),
  });
}

function whyItEnded({ session, round: { mode, placings, ending } }: InRound): string {
  const time = placings.find(hasSolved)?.solved_ms ?? null;
  if (mode !== "race" && time !== null)
    return tForGame(session, "ending-solved", { time: formatClock(time) });
  if (ending === "time_up" || ending === "host") return t(`ending-${ending}`);
  return tForGame(session, time === null ? "ending-gave_up" : "ending-finished");
}

function RoundResult({ session, round }: InRound) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The board has just gone, so the focus needs a new home, unless it has one, as in the chat.
  useEffect(() => claimFocus(heading.current), []);
  const race = round.mode === "race";
  const mystery = isMystery(session);
  const columns = ["player", ...(mystery ? ["guesses"] : ["squares", "mistakes"]), "points"];
  const rows = round.placings.flatMap((placing) => {
    const member = memberAt(membersOf(session), placing.seat);
    return member ? [{ ...placing, member }] : [];
  });
  const placed = !mystery && !isAllTied(rows);
  const podium = race ? rows.filter(({ points }) => points > 0).slice(0, PODIUM_STEPS) : [];
  return (
    <section class="card result">
      <p class="quiet">{t("round-heading", { number: round.number, mode: round.mode })}</p>
      <h1 ref={heading} tabIndex={-1}>
        {headline({ session, round })}
      </h1>
      <p>{whyItEnded({ session, round })}</p>
      {round.answer && <MysteryAnswer country={round.answer} />}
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
                {columns.map((column) => (
                  <th scope="col">{tForGame(session, `recap-columns.${column}`)}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ member, place, revealed, mistakes, points, solved_ms }) => (
                <tr key={member.seat} data-own={member.seat === ownSeat(session) || undefined}>
                  <th scope="row">
                    <div>
                      {race && <span>{placed || solved_ms !== null ? place : "–"}</span>}
                      <Avatar member={member} />
                      <span>
                        <bdi>{member.name}</bdi>{" "}
                        <small>
                          {race && solved_ms !== null
                            ? formatClock(solved_ms)
                            : round.gave_up.includes(member.seat)
                              ? t("standing-gave-up")
                              : race && tForGame(session, "recap-unfinished")}
                        </small>
                      </span>
                    </div>
                  </th>
                  {!mystery && <td>{revealed}</td>}
                  <td>{mystery ? revealed + mistakes : mistakes}</td>
                  <td>+{points}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}
