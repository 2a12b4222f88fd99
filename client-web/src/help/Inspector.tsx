// A picked clue's exact meaning, how its counts stand, and the terms that it uses.
import { t } from "../i18n/locale";
import type { Listed } from "../play/listing";
import { Marked } from "../wording/Marked";
import type { Phrases } from "./phrases";
import { sideOf } from "./spotlight";

export function Inspector({ clue: { says, inspection }, phrases }: { clue: Listed; phrases: Phrases }) {
  const counts = inspection?.counts ?? [];
  // Of a clue about two named squares, the counts would only say the same thing less plainly.
  const namesTwo = "a" in says && typeof says.a === "number";
  return (
    <div class="inspector">
      <p>
        <Marked text={phrases.writer.meaning(says)} /> {inspection?.spent && t("inspect-spent")}
      </p>
      {!namesTwo && (
        <ul>
          {counts.map((count) => (
            <li data-side={sideOf(says, counts, count)}>
              <Marked text={phrases.standing(count)} />
            </li>
          ))}
        </ul>
      )}
      <dl>
        {phrases.writer.terms(says).map(({ term, definition }) => (
          <div>
            <dt>
              <Marked text={term} />
            </dt>
            <dd>
              <Marked text={definition} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
