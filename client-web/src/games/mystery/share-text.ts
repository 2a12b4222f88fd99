// The text of a shared Mystery result. It names no country, colour or region.
import type { Guess, MysterySnapshot } from "../../generated/wire";
import { t } from "../../i18n/locale";

const STEPS = 5;

/** Only the right guess fills its row. */
function row({ correct, similarity }: Guess): string {
  if (correct) return `${"●".repeat(STEPS)} ✓`;
  const filled = Math.floor((similarity * STEPS) / 100);
  return `${"●".repeat(filled)}${"○".repeat(STEPS - filled)} ${similarity}%`;
}

export function sharedLines({ guesses, max_guesses, outcome }: MysterySnapshot) {
  return {
    head: t("mystery-share", { used: outcome?.solved ? guesses.length : "X", most: max_guesses }),
    grid: guesses.map(row).join("\n"),
    label: t("mystery-share.grid", { scores: guesses.map(({ similarity }) => `${similarity}%`).join(", ") }),
  };
}
