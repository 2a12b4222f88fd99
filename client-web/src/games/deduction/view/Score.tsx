// The bar over a board: its title, what is being played, the time and the mistakes.
import "./score.css";
import type { ComponentChildren } from "preact";
import { setting } from "../../../browser/settings";
import type { PlaySnapshot } from "../../../generated/wire";
import { formatClock } from "../../../i18n/clock";
import { t } from "../../../i18n/locale";
import { useNow } from "../../../ui/useNow";

interface Props {
  title: string;
  occasion: string;
  play: PlaySnapshot;
  began: number;
  /** Takes the place of the stopwatch. */
  timer?: ComponentChildren;
  /** What is being added to the time. */
  penalty?: string;
}

export function Score({ title, occasion, play, began, timer, penalty }: Props) {
  return (
    <div class="score" data-in-masthead>
      <h1>
        <span class="score-title" dir="auto">
          {title}
        </span>{" "}
        <small>
          {occasion}
          <span class="score-level"> · {t("level", { level: play.level })}</span>
        </small>
      </h1>
      <div class="score-figures">
        {timer ||
          ((play.outcome || setting("timer") === "shown") && (
            <span class="score-time" role="timer">
              {play.outcome ? formatClock(play.outcome.elapsed_ms) : <Stopwatch began={began} />}
            </span>
          ))}
        <span class="score-mistakes">
          {penalty && <b class="score-penalty">{penalty} </b>}
          {t("mistakes", { count: play.mistakes })}
        </span>
      </div>
    </div>
  );
}

function Stopwatch({ began }: { began: number }) {
  return <>{formatClock(useNow() - began)}</>;
}
