// The deduction game's entry in games/registry.ts.
import { playPath } from "../../browser/route";
import type { GameDefinition } from "../../play/game-definition";
import { DeductionFeed } from "./state/feed";
import { restoreTaps } from "./state/taps";

export const DEDUCTION: GameDefinition = {
  onConnect: restoreTaps,
  createFeed: (play, onGap) => new DeductionFeed((snapshot) => snapshot.play === play, onGap),
  playPath,
  rulesPath: "/rules",
  historyTitle: (heading) => heading,
  mistakesMessage: "mistakes",
};
