// The strip beside a play in progress: who shares it, and in a race how the others stand.
import type { ComponentChildren } from "preact";
import type { Seat } from "../generated/wire";
import { RaceBars, type RaceProgress } from "./RaceBars";
import { isTeamRace, type InRound } from "./round";
import { Team } from "./Team";
import { StandingsButton, TeamTrack } from "./TeamStandings";

interface Props extends InRound {
  progress: RaceProgress;
  /** The figure beside each player of a shared play. */
  countOf: (seat: Seat) => number;
  /** Buttons for the end of the strip. */
  children?: ComponentChildren;
}

export function RoundStrip({ countOf, children, ...race }: Props) {
  const { session, round } = race;
  if (round.mode === "race") {
    return (
      <RaceBars {...race} brief>
        {children}
      </RaceBars>
    );
  }
  const inTeams = isTeamRace(round);
  return (
    <>
      {inTeams && <TeamTrack {...race} />}
      <Team
        session={session}
        round={round}
        countOf={countOf}
        before={inTeams && <StandingsButton {...race} />}
      >
        {children}
      </Team>
    </>
  );
}
