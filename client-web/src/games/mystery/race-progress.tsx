// A racer's progress in Mystery: a cross for each wrong guess.
import { t } from "../../i18n/locale";
import type { RaceProgress } from "../../multiplayer/RaceBars";
import { Icon } from "../../ui/Icon";

export const WRONG_GUESSES: RaceProgress = {
  Meter: ({ bar }) => (
    <span class="bar-misses" aria-hidden="true">
      {Array.from({ length: bar.mistakes }, () => (
        <Icon name="erase" />
      ))}
    </span>
  ),
  describe: ({ mistakes }) => t("mystery-misses", { count: mistakes }),
  // Having made fewer wrong guesses is no nearer the answer.
  ranksUnfinished: false,
};
