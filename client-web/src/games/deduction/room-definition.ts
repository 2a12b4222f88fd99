// The deduction game's entry in games/room-registry.ts.
import { t } from "../../i18n/locale";
import type { RoomGame } from "../../multiplayer/room-game";
import { useBoardOptions } from "./round/board-options";
import { SQUARES_REVEALED } from "./round/race-progress";
import { RoundBoard } from "./round/RoundBoard";
import { RoundReplay } from "./round/RoundReplay";
import { playerTaps } from "./state/taps";

export const DEDUCTION_ROOM: RoomGame = {
  fitsWindow: true,
  useRoundOptions: useBoardOptions,
  Round: RoundBoard,
  raceProgress: SQUARES_REVEALED,
  recap: {
    solvedHeadline: (placings) =>
      t("finish-title", { mistakes: placings.reduce((sum, { mistakes }) => sum + mistakes, 0) }),
    lateMoveIn() {
      const refused = playerTaps.value?.refused.value;
      return refused?.code === "forbidden" ? refused.tap.play : undefined;
    },
    columns: { squares: ({ revealed }) => revealed, mistakes: ({ mistakes }) => mistakes },
  },
  review: { title: "replay", racerLabel: "replay-whose", Play: RoundReplay },
};
