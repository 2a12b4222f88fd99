// How a play of Mystery ended, and which country it was. A racer who missed it waits for the round to end.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { claimFocus } from "../../browser/focus";
import type { MysterySnapshot, Outcome } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { AnswerFlag } from "./Flag";

interface Props {
  play: MysterySnapshot;
  outcome: Outcome;
  children?: ComponentChildren;
}

function endingOf(play: MysterySnapshot, outcome: Outcome) {
  if (outcome.solved) return "won";
  return play.guesses.length === play.max_guesses ? "lost" : "stopped";
}

export function MysteryResult({ play, outcome, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The field has just been removed, so move the focus here, unless it is somewhere else, such as the chat.
  useEffect(() => claimFocus(heading.current), []);
  const used = play.guesses.length;

  return (
    <section class="card finish">
      <h2 ref={heading} tabIndex={-1}>
        {t(`mystery-${endingOf(play, outcome)}`)}
      </h2>
      {play.answer ? <AnswerFlag answer={play.answer} /> : <p>{t("mystery-answer-held")}</p>}
      <dl>
        <div>
          <dt>{t("mystery-used")}</dt>
          <dd>{t("mystery-used.count", { used, most: play.max_guesses })}</dd>
        </div>
        <div>
          <dt>{t("mystery-seen")}</dt>
          <dd>{outcome.hints_used}</dd>
        </div>
      </dl>
      {children}
    </section>
  );
}
