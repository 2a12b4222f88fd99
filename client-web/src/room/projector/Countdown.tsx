// The seconds before a race, with its rules and who is in it.
import type { Round } from "../../generated/wire";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { memberAt } from "../../play/members";
import { useSecondsUntil } from "../../ui/useNow";
import { Crew } from "./Faces";
import { roundName, roundNumber, rulesOf } from "./titles";
import { TeamWall } from "./Walls";

export function Countdown({ session, room, round }: InRoom & { round: Round }) {
  const lineups = round.teams?.map(({ team, members }) => ({
    team,
    members: members.flatMap((seat) => memberAt(room.members, seat) ?? []),
  }));
  const racers = round.racers.flatMap(({ seat }) => memberAt(room.members, seat) ?? []);
  return (
    <div class="stage countdown-stage">
      <section>
        <h1>
          <small>{roundNumber(room, round)}</small> {roundName(room, round)}
        </h1>
        <Digit until={session.snapshotAt.value + (round.starts_in_ms ?? 0)} />
        <p>
          {rulesOf(room, round)}{" "}
          {round.hint_cost_ms && t("stage-rules.hints", { seconds: round.hint_cost_ms / 1000 })}
        </p>
        {!lineups && <Crew members={racers} />}
      </section>
      {lineups && <TeamWall lineups={lineups} />}
    </div>
  );
}

function Digit({ until }: { until: number }) {
  const seconds = useSecondsUntil(until);
  return (
    <div class="digit" role="timer" aria-live="assertive">
      <span key={seconds}>{seconds}</span>
    </div>
  );
}
