// Mystery's entry in games/registry.ts.
import { mysteryPath } from "../../browser/route";
import { t } from "../../i18n/locale";
import type { GameDefinition } from "../../play/game-definition";
import { MysteryFeed } from "./feed";
import { restoreGuesses } from "./guesses";

export const MYSTERY: GameDefinition = {
  onConnect: restoreGuesses,
  createFeed: (play, onGap) => new MysteryFeed((snapshot) => snapshot.play === play, onGap),
  playPath: mysteryPath,
  rulesPath: "/rules/mystery",
  historyTitle: (heading) => t("history-mystery", { heading }),
  mistakesMessage: "history-misses",
};
