// The room after a round: the podium, the solution and the running table, or at a match's end its winners and awards.
import "./result.css";
import { ROOM_GAMES } from "../../games/room-registry";
import type { Award, RoomSnapshot, Round } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { formatList, t } from "../../i18n/locale";
import { tForGame } from "../../multiplayer/game-messages";
import type { InRoom } from "../../multiplayer/room-session";
import { isRace } from "../../multiplayer/round";
import { memberAt } from "../../play/members";
import { awardText, matchHeadline, nameGroup, teamOfExactly } from "../match/wording";
import { Face } from "./Faces";
import { Podium } from "./Podium";
import { Solution } from "./Solution";
import { leadersOf, matchStandings, roomStandings, roundStandings, type Standing } from "./standings";
import { roundName, roundNumber } from "./titles";

type Props = InRoom & { round: Round };

const TABLE_ROWS = 10;
/** More winners than this are counted, not named. */
const NAMED_WINNERS = 2;

const bestTimeOf = ({ placings }: Round) =>
  placings.find(({ solved_ms }) => solved_ms !== null)?.solved_ms ?? null;

/** How the round ended, unless the podium says it all. */
function endingOf({ session, round }: Props): string | undefined {
  const time = bestTimeOf(round);
  if (time !== null && !isRace(round)) return tForGame(session, "ending-solved", { time: formatClock(time) });
  return round.ending === "time_up" || round.ending === "host" ? t(`ending-${round.ending}`) : undefined;
}

function roundHeadline({ session, room, round }: Props): string {
  if (bestTimeOf(round) === null)
    return tForGame(session, "recap-unsolved", { mode: isRace(round) ? "race" : round.mode });
  if (!isRace(round)) return ROOM_GAMES[room.game].recap.solvedHeadline(round.placings);
  const winners = roundStandings(room, round).filter(({ place }) => place === 1);
  if (winners.length > NAMED_WINNERS) return t("stage-tie", { count: winners.length });
  const players = formatList(winners.map(({ label }) => label));
  return t("recap-won", { count: winners.length, players });
}

export function Result(props: Props) {
  const { room, round } = props;
  const match = room.match && room.match.played > 0 ? room.match : undefined;
  const table = match ? matchStandings(room, match) : roomStandings(room);
  const isFinale = match?.over ?? false;
  const roundPodium = isRace(round) ? roundStandings(room, round) : [];
  const podium = isFinale ? table : roundPodium;
  const hasPodium = podium.some(({ points }) => points > 0);
  const occasion = isFinale
    ? [t("stage-match-over")]
    : [roundNumber(room, round), roundName(room, round), endingOf(props)];
  return (
    <div class="stage result-stage" data-podium={hasPodium || undefined}>
      <h1>
        <small>{occasion.filter(Boolean).join(" · ")}</small>{" "}
        <span>{isFinale ? matchHeadline(room) : roundHeadline(props)}</span>
      </h1>
      <div class="result-panels">
        {hasPodium && <Podium room={room} standings={podium} />}
        <Solution {...props} />
        {isFinale ? (
          <Awards room={room} awards={match?.awards ?? []} />
        ) : (
          <Table room={room} standings={table} title={t(match ? "stage-table.match" : "stage-table")} />
        )}
      </div>
    </div>
  );
}

function Table({ room, standings, title }: { room: RoomSnapshot; standings: Standing[]; title: string }) {
  const { shown, others } = leadersOf(room, standings, TABLE_ROWS);
  if (shown.length === 0) return null;
  return (
    <section class="panel running-table">
      <h2>{title}</h2>
      <ol aria-label={title}>
        {shown.map((standing) => (
          <li key={standing.key}>
            <b data-medal={standing.place}>{standing.place}</b> <Face of={standing} />{" "}
            <bdi>{standing.label}</bdi> <b>{standing.points}</b>
          </li>
        ))}
      </ol>
      {others > 0 && <p class="stage-others">{t("stage-others", { count: others })}</p>}
    </section>
  );
}

function Awards({ room, awards }: { room: RoomSnapshot; awards: readonly Award[] }) {
  if (awards.length === 0) return null;
  return (
    <section class="panel stage-awards">
      <h2>{t("stage-awards")}</h2>
      <ul aria-label={t("stage-awards")}>
        {awards.map((award) => (
          <AwardRow key={award.kind} room={room} award={award} />
        ))}
      </ul>
    </section>
  );
}

function AwardRow({ room, award }: { room: RoomSnapshot; award: Award }) {
  const { title, detail } = awardText(award);
  const first = memberAt(room.members, award.seats[0]);
  if (!first) return null;
  const team = teamOfExactly(room, award.seats);
  return (
    <li>
      <Face of={{ team, members: [first] }} />
      <b>{title}</b>
      <bdi>{nameGroup(room, award.seats)}</bdi>
      <small>{detail}</small>
    </li>
  );
}
