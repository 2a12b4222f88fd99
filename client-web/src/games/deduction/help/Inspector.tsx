// The inspected clue's counts, on the board and in a what-if, its exact meaning, and the glossary terms that it uses.
import type { Standing } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import type { ListedClue } from "../state/clue-list";
import { MarkedText } from "../wording/MarkedText";
import type { HelpPhrases } from "./help-phrases";
import type { Suppositions } from "./notes";
import { sideOf } from "./spotlight";

interface Props {
  clue: ListedClue;
  supposed: Suppositions;
  phrases: HelpPhrases;
}

export function Inspector({ clue: { says, inspection }, supposed, phrases }: Props) {
  const counts = inspection?.counts ?? [];
  // For a clue about two named squares, the counts would only repeat the meaning less plainly.
  const namesTwo = "a" in says && typeof says.a === "number";
  return (
    <div class="inspector">
      {!namesTwo && (
        <ul>
          {counts.map((count) => (
            <li data-side={sideOf(says, counts, count)}>
              <MarkedText text={phrases.standing(count).join(" ")} />{" "}
              <SupposedCount count={count} supposed={supposed} phrases={phrases} />
            </li>
          ))}
        </ul>
      )}
      <p>
        <MarkedText text={phrases.writer.meaning(says)} /> {inspection?.spent && t("inspect-spent")}
      </p>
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

/** Only adds up what was pencilled. Whether that breaks the clue is for the player to see. */
function SupposedCount({ count, supposed, phrases }: Omit<Props, "clue"> & { count: Standing }) {
  const pencilled = count.open.filter((cell) => supposed.has(cell));
  if (pencilled.length === 0) return null;
  const found = count.found + pencilled.filter((cell) => supposed.get(cell) === count.state).length;
  const open = count.open.length - pencilled.length;
  return (
    <span class="supposed-count">
      <MarkedText text={t("inspect-what-if", { found, open, things: phrases.things(count.state, found) })} />
    </span>
  );
}
