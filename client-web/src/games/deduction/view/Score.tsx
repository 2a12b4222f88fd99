// The score line of a play in progress, and the card of a finished one.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { setting } from "../../../browser/settings";
import type { Outcome, PlaySnapshot } from "../../../generated/wire";
import { formatClock } from "../../../i18n/clock";
import { t } from "../../../i18n/locale";
import { useTheme } from "../../../themes/current";
import { useNow } from "../../../ui/useNow";

interface Props {
  title: string;
  play: PlaySnapshot;
  began: number;
  /** Takes the place of the stopwatch. */
  timer?: ComponentChildren;
  children?: ComponentChildren;
}

export function Score({ title, play, began, timer, children }: Props) {
  return (
    <div class="score">
      <h1>
        {title} <small>{t("level", { level: play.level })}</small>
      </h1>
      <span class="score-mistakes">{t("mistakes", { count: play.mistakes })}</span>
      {timer ||
        ((play.outcome || setting("timer") === "shown") && (
          <span class="score-time" role="timer">
            {play.outcome ? formatClock(play.outcome.elapsed_ms) : <Stopwatch began={began} />}
          </span>
        ))}
      {children}
    </div>
  );
}

function Stopwatch({ began }: { began: number }) {
  return <>{formatClock(useNow() - began)}</>;
}

export function FinishCard({ outcome, children }: { outcome: Outcome; children: ComponentChildren }) {
  const { words } = useTheme();
  const heading = useRef<HTMLHeadingElement>(null);
  // The answer buttons have just been removed, so move the focus here.
  useEffect(() => heading.current?.focus(), []);
  return (
    <section class="card finish">
      <h2 ref={heading} tabIndex={-1}>
        {t("finish-title", { mistakes: outcome.mistakes })}
      </h2>
      <p>{words.format("solved")}</p>
      <dl>
        <div>
          <dt>{t("finish-time")}</dt>
          <dd>{formatClock(outcome.elapsed_ms)}</dd>
        </div>
        <div>
          <dt>{t("finish-mistakes")}</dt>
          <dd>{outcome.mistakes}</dd>
        </div>
        {outcome.hints_used > 0 && (
          <div>
            {" "}
            <dt>{t("finish-hints")}</dt> <dd>{outcome.hints_used}</dd>{" "}
          </div>
        )}
      </dl>
      {children}
    </section>
  );
}
