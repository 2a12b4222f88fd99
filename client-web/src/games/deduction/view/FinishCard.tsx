// The card of a solved board.
import "./finish.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Outcome } from "../../../generated/wire";
import { formatClock } from "../../../i18n/clock";
import { t } from "../../../i18n/locale";
import { useTheme } from "../../../themes/current";

export function FinishCard({ outcome, children }: { outcome: Outcome; children: ComponentChildren }) {
  const { words } = useTheme();
  const heading = useRef<HTMLHeadingElement>(null);
  // The answers have just been removed, so move the focus here.
  useEffect(() => heading.current?.focus(), []);
  return (
    <section class="card finish">
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {t("finish-title", { mistakes: outcome.mistakes })}
        </h2>
        <p>{words.format("solved")}</p>
      </header>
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
            <dt>{t("finish-hints")}</dt>
            <dd>{outcome.hints_used}</dd>
          </div>
        )}
      </dl>
      {children}
    </section>
  );
}
