// A team's name and colour, which follow from its number.
import type { TeamId } from "../generated/wire";
import { t } from "../i18n/locale";

/** In the order of the names in round.ftl. Each carries white text, and the first eight differ the most. */
// prettier-ignore
const COLOURS = [
  "#c62238", "#1560d0", "#0a7d3e", "#8440c9", "#b85400", "#007c85", "#c92a86", "#8a6d00",
  "#5a6878", "#463ca6", "#5c7300", "#7a4a2b", "#86246d", "#34343b", "#0b587c", "#1c5c43",
] as const;

export const teamName = (team: TeamId): string => t("team-name", { team });

export const teamColour = (team: TeamId): string => COLOURS[team - 1] ?? COLOURS[0];
