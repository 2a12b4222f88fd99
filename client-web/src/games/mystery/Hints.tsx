// The hints so far, newest last, and placeholders for those to come.
import type { MysterySnapshot } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { Sketch } from "./Sketch";
import { wordHint } from "./wording";

export function Hints({ play: { hints, outcome, max_guesses } }: { play: MysterySnapshot }) {
  return (
    <ol class="flag-hints" aria-label={t("mystery-hints")}>
      {hints.map((hint, index) => (
        <li key={index} aria-current={!outcome && index === hints.length - 1}>
          <b aria-hidden="true">{index + 1}</b>
          <span>{wordHint(hint)}</span>
          <Sketch hint={hint} />
        </li>
      ))}
      {Array.from({ length: outcome ? 0 : max_guesses - hints.length }, (_, ahead) => (
        <li key={`ahead ${ahead}`} aria-hidden="true">
          <b>{hints.length + ahead + 1}</b>
        </li>
      ))}
    </ol>
  );
}
