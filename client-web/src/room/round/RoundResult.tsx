// How a round ended, who won it, and where this player came.
import { useEffect, useRef } from "preact/hooks";
import { claimFocus } from "../../browser/focus";
import type { Seat } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { formatList, t } from "../../i18n/locale";
import { tForGame } from "../../multiplayer/game-messages";
import { LaneMark } from "../../multiplayer/LaneMark";
import { Podium } from "../../multiplayer/Podium";
import type { RoomGame } from "../../multiplayer/room-game";
import { isRace, isTeamRace, membersOf, ownSeat, titleOf, type InRound } from "../../multiplayer/round";
import { entriesOf, hasSolved, type Entry } from "./entries";
import { PacerResults } from "./PacerResults";
import { Placings } from "./Placings";

function headline({ session, round }: InRound, game: RoomGame, entries: Entry[]): string {
  const race = isRace(round);
  if (!round.placings.some(hasSolved))
    return tForGame(session, "recap-unsolved", { mode: race ? "race" : round.mode });
  if (!race) return game.recap.solvedHeadline(round.placings);
  // Someone who raced no other person has beaten nobody.
  const aloneIn = entries.length === 1 ? entries[0]?.solved_ms : undefined;
  if (typeof aloneIn === "number") return tForGame(session, "recap-alone", { time: formatClock(aloneIn) });
  const winners = entries.filter(({ place }) => place === 1).map(({ label }) => label);
  return t("recap-won", { count: winners.length, players: formatList(winners) });
}

function whyItEnded({ session, round }: InRound): string | undefined {
  const { placings, ending, absent } = round;
  const time = placings.find(hasSolved)?.solved_ms ?? null;
  if (!isRace(round) && time !== null) return tForGame(session, "ending-solved", { time: formatClock(time) });
  if (ending === "time_up" || ending === "host") return t(`ending-${ending}`);
  const hasFinished = (seat: Seat) => placings.some((placing) => placing.seat === seat && hasSolved(placing));
  if (!absent.every(hasFinished)) return t("ending-absent");
  if (time === null) return tForGame(session, "ending-gave_up");
  return placings.length > 1 ? t(isTeamRace(round) ? "ending-teams-finished" : "ending-finished") : undefined;
}

interface Props extends InRound {
  game: RoomGame;
  /** Whether it leads the page. After a match's last round the finale does. */
  leading: boolean;
}

export function RoundResult({ game, leading, ...inRound }: Props) {
  const { session, round } = inRound;
  const heading = useRef<HTMLHeadingElement>(null);
  // The play has just been removed, so move the focus here, unless it is somewhere else, such as the chat.
  useEffect(() => (leading ? claimFocus(heading.current) : undefined), []);
  const Heading = leading ? "h1" : "h2";
  const { Solution, lateMoveIn } = game.recap;
  const play = session.shownPlay.value;
  const wasLate = play !== undefined && play === lateMoveIn();
  const ending = whyItEnded(inRound);

  const entries = entriesOf(round, membersOf(session), ownSeat(session));
  const own = entries.find(({ isOwn }) => isOwn);
  const isContest = isRace(round) && entries.length > 1;
  const ranksUnfinished = game.raceProgress.ranksUnfinished && entries.some(({ place }) => place > 1);
  const isPlaced = (entry: Entry) =>
    isContest && entry.rows.length > 0 && (ranksUnfinished || hasSolved(entry));
  const steps = entries
    .filter((entry) => isContest && entry.rows.some(({ points }) => points > 0))
    .map((entry) => ({
      ...entry,
      picture: <LaneMark lane={entry} />,
      figure: entry.solved_ms === null ? t("recap-unfinished") : formatClock(entry.solved_ms),
    }));
  return (
    <section class="card result">
      <p class="quiet">{titleOf(inRound)}</p>
      <Heading ref={heading} tabIndex={-1}>
        {headline(inRound, game, entries)}
      </Heading>
      {ending && <p>{ending}</p>}
      {own && isPlaced(own) && (
        <p class="recap-place">
          {t(own.team ? "recap-place.team" : "recap-place", {
            place: own.place,
            count: entries.length,
          })}
        </p>
      )}
      {wasLate && <p role="status">{t("recap-late-move")}</p>}
      {round.answer && Solution && <Solution answer={round.answer} />}
      <PacerResults pacers={round.pacers ?? []} own={own} />
      {leading && <Podium steps={steps} />}
      {entries.length > 0 && <Placings {...inRound} game={game} entries={entries} isPlaced={isPlaced} />}
    </section>
  );
}
