// The end of a match: its winner, its podium and its awards.
import "./finale.css";
import { useEffect, useRef } from "preact/hooks";
import { claimFocus } from "../../browser/focus";
import type { AwardKind, Match, RoomSnapshot, Seat } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { Podium, type PodiumStep } from "../../multiplayer/Podium";
import type { InRoom } from "../../multiplayer/room-session";
import { ownSeat } from "../../multiplayer/round";
import { TeamBadge } from "../../multiplayer/TeamBadge";
import { Avatar } from "../../ui/Avatar";
import { OwnStanding } from "./MatchTable";
import { awardText, matchHeadline, MOST_NAMED, nameGroup, teamOfExactly } from "./wording";

const CONFETTI = 18;

const MEDALS: Record<AwardKind, string> = {
  fastest: "M9 1.5 3.5 9H8l-1 5.5L12.5 7H8z",
  most_squares: "M2.5 2.5H7V7H2.5zM9 2.5h4.5V7H9zM2.5 9H7v4.5H2.5zM9 9h4.5v4.5H9z",
  flawless: "M4.5 2.5h7l3 4L8 14 1.5 6.5zM1.5 6.5h13M6 2.5l-.5 4L8 14l2.5-7.5-.5-4",
  most_countries: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M2 8h12M8 2C4.5 5 4.5 11 8 14c3.5-3 3.5-9 0-12",
  most_shared: "M2 3h12v8H7l-3 3v-3H2zM5 7h6",
  comeback: "M1.5 12.5 6 8l2.5 2.5L14 4.5M10 4h4.5v4.5",
};

function pictureOf(room: RoomSnapshot, seats: readonly Seat[]) {
  const team = teamOfExactly(room, seats);
  if (team) return <TeamBadge team={team} />;
  const members = room.members.filter(({ seat }) => seats.includes(seat)).slice(0, MOST_NAMED);
  return members.map((member) => <Avatar key={member.seat} member={member} />);
}

/** Those who are tied, as team-mates often are, share a step. */
function stepsOf(room: RoomSnapshot, { table }: Match): PodiumStep[] {
  const scorers = table.filter(({ points }) => points > 0);
  const firsts = scorers.filter(({ place }, index) => place !== scorers[index - 1]?.place);
  return firsts.map(({ place, points }) => {
    const seats = scorers.filter((row) => row.place === place).map(({ seat }) => seat);
    const figure = t("match-points", { count: points });
    return { place, figure, label: nameGroup(room, seats), picture: pictureOf(room, seats) };
  });
}

export function Finale(props: InRoom & { match: Match }) {
  const { session, room, match } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    claimFocus(heading.current);
    // The host may end a match while the page is scrolled.
    scrollTo(0, 0);
  }, []);
  const steps = stepsOf(room, match);
  return (
    <section class="card result finale">
      {steps.length > 0 && (
        <div class="finale-confetti" aria-hidden="true">
          {Array.from({ length: CONFETTI }, (_, piece) => (
            <i style={{ "--piece": piece, "--lag": (piece * 7) % CONFETTI }} />
          ))}
        </div>
      )}
      <p class="quiet">{t("match-over", { count: match.played })}</p>
      <h1 ref={heading} tabIndex={-1}>
        {matchHeadline(room)}
      </h1>
      <OwnStanding {...props} />
      <Podium steps={steps} />
      {match.awards.length > 0 && (
        <ul class="match-awards" aria-label={t("match-awards")}>
          {match.awards.map((award) => {
            const { title, detail } = awardText(award);
            return (
              <li
                key={award.kind}
                data-own={award.seats.some((seat) => seat === ownSeat(session)) || undefined}
              >
                <svg viewBox="0 0 16 16" aria-hidden="true">
                  <path d={MEDALS[award.kind]} />
                </svg>
                <p>
                  <b>{title}</b> <bdi>{nameGroup(room, award.seats)}</bdi> <small>{detail}</small>
                </p>
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
