// The inspected clue's exact meaning, the state of its counts, and the glossary terms that it uses.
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
  // For a clue about two named squares, the counts would only repeat the meaning less plainly.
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
              <MarkedText text={phrases.standing(count).join(" ")} />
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
