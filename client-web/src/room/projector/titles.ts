// What the projector calls a round, and its rules in one line.
import type { RoomSnapshot, Round } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { isTeamRace } from "../../multiplayer/round";

/** As "Round 4", or in a match "Round 2 of 3". */
export function roundNumber({ match }: RoomSnapshot, round: Round): string {
  const number = match ? match.played + Number(!round.over) : 0;
  if (!match || number === 0 || (match.over && !round.over)) return t("past-round", { number: round.number });
  return t("stage-round-of", { number, count: match.rounds.length });
}

export function roundName({ game }: RoomSnapshot, round: Round): string {
  const format = t(`past-round.${round.mode}`, { teams: String(isTeamRace(round)) });
  return game === "mystery" ? `${t("past-round.mystery")} · ${format}` : format;
}

export const rulesOf = ({ game }: RoomSnapshot, { mode }: Round) => t(`stage-rules.${game}`, { mode });
