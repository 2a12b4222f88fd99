// What the projector calls a round, and its rules in one line.
import type { RoomSnapshot, Round } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { isTeamRace } from "../../multiplayer/round";
import { roundSpecTitle } from "../match/wording";

/** As "Round 4", or in a match "Round 2 of 3". */
export function roundNumber({ match }: RoomSnapshot, round: Round): string {
  const number = match ? match.played + Number(!round.over) : 0;
  if (!match || number === 0 || (match.over && !round.over)) return t("past-round", { number: round.number });
  return t("stage-round-of", { number, count: match.rounds.length });
}

export const roundName = ({ game }: RoomSnapshot, round: Round) =>
  roundSpecTitle({ game, mode: round.mode, in_teams: isTeamRace(round) });

export const rulesOf = ({ game }: RoomSnapshot, { mode }: Round) => t(`stage-rules.${game}`, { mode });
