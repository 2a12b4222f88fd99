// A picked clue's exact meaning, how its counts stand, and the terms that it uses.
import { t } from "../../../i18n/locale";
import type { ListedClue } from "../state/clue-list";
import { MarkedText } from "../wording/MarkedText";
import type { HelpPhrases } from "./help-phrases";
import { sideOf } from "./spotlight";

export function Inspector({
  clue: { says, inspection },
  phrases,
}: {
  clue: ListedClue;
  phrases: HelpPhrases;
}) {
  const counts = inspection?.counts ?? [];
  // Of a clue about two named squares, the counts would only say the same thing less plainly.
  const namesTwo = "a" in says && typeof says.a === "number";
  return (
    <div class="inspector">
      <p>
        <MarkedText text={phrases.writer.meaning(says)} /> {inspection?.spent && t("inspect-spent")}
      </p>
      {!namesTwo && (
        <ul>
          {counts.map((count) => (
            <li data-side={sideOf(says, counts, count)}>
              <MarkedText text={phrases.standing(count)} />
            </li>
          ))}
        </ul>
      )}
      <dl>
        {phrases.writer.terms(says).map(({ term, definition }) => (
          <div>
            <dt>
              <MarkedText text={term} />
            </dt>
            <dd>
              <MarkedText text={definition} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
