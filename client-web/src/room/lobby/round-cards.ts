// The ways to play that a host chooses from, and which of them suit a head count.
// The sizes here only warn and suggest: the server enforces them.
import { isOff } from "../../api/status";
import type { Pulse, RoomSnapshot, RoundSpec } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { playersOf, presenceOf } from "../../multiplayer/members";

/** In the order shown. The first is the headline. */
export const CARDS = {
  "split-teams": { game: "deduction", mode: "split", in_teams: true },
  "coop-teams": { game: "deduction", mode: "coop", in_teams: true },
  race: { game: "deduction", mode: "race", in_teams: false },
  coop: { game: "deduction", mode: "coop", in_teams: false },
  split: { game: "deduction", mode: "split", in_teams: false },
  "mystery-teams": { game: "mystery", mode: "coop", in_teams: true },
  "mystery-race": { game: "mystery", mode: "race", in_teams: false },
  "mystery-coop": { game: "mystery", mode: "coop", in_teams: false },
} as const satisfies Record<string, RoundSpec>;

export type Card = keyof typeof CARDS;

const CARD_NAMES = Object.keys(CARDS) as Card[];

const SPLIT = { least: 2, most: 8 };
export const TEAMS = { least: 2, most: 16 };
const USUAL_TEAM_SIZE = 4;

export const isOffered = ({ game }: RoundSpec) => game !== "mystery" || !isOff("mystery");

export const offeredCards = () => CARD_NAMES.filter((card) => isOffered(CARDS[card]));

export const cardOf = ({ game, mode, in_teams }: RoundSpec) =>
  CARD_NAMES.find(
    (card) => CARDS[card].game === game && CARDS[card].mode === mode && CARDS[card].in_teams === in_teams,
  );

/** The players whom a round would deal in. */
export const lineupOf = (room: RoomSnapshot, pulse: Pulse | undefined) =>
  playersOf(room).filter(({ seat }) => presenceOf(pulse, seat) !== "gone");

/** Why so many players cannot play this, if they cannot. */
export function obstacleTo({ mode, in_teams }: RoundSpec, players: number): string | undefined {
  const least = (mode === "split" ? SPLIT.least : 1) * (in_teams ? TEAMS.least : 1);
  if (least > 1 && players < least) return t("card-needs.more", { count: least });
  if (mode === "split" && !in_teams && players > SPLIT.most)
    return t("card-needs.fewer", { count: SPLIT.most });
  return undefined;
}

/**
 * The way that the room last played or was opened for, if that still fits, and else the best for so many.
 * A room that has teams is offered a round that keeps them.
 */
export function suggestedCard({ game, mode, round, teams }: RoomSnapshot, players: number): Card {
  const keepsTeams = (spec: RoundSpec) =>
    !teams || (spec.in_teams && teamsFor(spec, players, teams) === teams);
  const fits = (spec: RoundSpec) => isOffered(spec) && !obstacleTo(spec, players) && keepsTeams(spec);
  const last = cardOf({ game, mode: round?.mode ?? mode, in_teams: !!round?.teams?.length });
  const wasChosen = round !== null || last !== "coop";
  const inTeams: Card[] = teams ? ["split-teams", "coop-teams"] : ["split-teams"];
  return [...(last && wasChosen ? [last] : []), ...inTeams].find((card) => fits(CARDS[card])) ?? "coop";
}

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

export const suggestedTeams = (players: number) =>
  clamp(Math.round(players / USUAL_TEAM_SIZE), TEAMS.least, TEAMS.most);

/** The number of teams nearest to `wanted` in which so many can play this. */
export function teamsFor({ mode }: RoundSpec, players: number, wanted: number): number {
  const fitting =
    mode === "split"
      ? clamp(wanted, Math.ceil(players / SPLIT.most), Math.floor(players / SPLIT.least))
      : Math.min(wanted, players);
  return clamp(fitting, TEAMS.least, TEAMS.most);
}

/** As "3 teams of 4 or 5". */
export function describeTeams(teams: number, players: number): string {
  const [least, most] = [Math.floor(players / teams), Math.ceil(players / teams)];
  return t(least === most ? "teams-sizes.even" : "teams-sizes.uneven", { teams, least, most });
}
