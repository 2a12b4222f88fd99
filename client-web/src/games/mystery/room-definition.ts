// Mystery's entry in games/room-registry.ts.
// Its screens are lazy, so that a room opens without waiting for them.
import { t } from "../../i18n/locale";
import type { RoomGame } from "../../multiplayer/room-game";
import { lazyPart } from "../../shell/controls/lazy";
import { playerGuesses } from "./guesses";
import { loadMystery } from "./load";
import { WRONG_GUESSES } from "./race-progress";

export const MYSTERY_ROOM: RoomGame = {
  preload: loadMystery,
  fitsWindow: false,
  useRoundOptions: () => ({ choices: {}, summary: [] }),
  LobbyRules: lazyPart(async () => (await loadMystery()).BriefRules),
  Round: lazyPart(async () => (await loadMystery()).MysteryRound),
  raceProgress: WRONG_GUESSES,
  recap: {
    solvedHeadline: () => t("mystery-recap-solved"),
    Solution: lazyPart(async () => (await loadMystery()).AnswerFlag),
    lateMoveIn() {
      const refused = playerGuesses.value?.refused.value;
      return refused?.code === "forbidden" ? refused.guess.play : undefined;
    },
    columns: { guesses: ({ revealed, mistakes }) => revealed + mistakes },
  },
  review: {
    title: "mystery-review",
    racerLabel: "mystery-review.whose",
    Play: lazyPart(async () => (await loadMystery()).MysteryReview),
  },
};
