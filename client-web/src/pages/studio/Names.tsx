// The studio's list of names.
import { areaOf } from "../../games/deduction/state/size";
import { lettersOf } from "../../i18n/letters";
import { formatList, t } from "../../i18n/locale";
import { ToggleSwitch } from "../../ui/Choices";
import { extraNames, sizeOf, withNames, type Draft, type Editing } from "./draft";
import { isAmbiguous } from "./pasted-names";

export const listOf = (names: readonly string[]) =>
  // Each is isolated, so that a right-to-left name does not reorder the list.
  formatList(names.map((name) => `\u2068${name}\u2069`));

/** Says which names have no square, if any have none. */
export function TooMany({ draft }: { draft: Draft }) {
  const extra = extraNames(draft);
  if (extra.length === 0) return null;
  return (
    <p class="failure" role="alert">
      {t("names.too-many", { squares: areaOf(sizeOf(draft)), names: listOf(extra) })}
    </p>
  );
}

/** The server enforces this. Here it is only for a warning beside the field. */
const NAME_LENGTH = 16;

const isLong = (name: string) => lettersOf(name).length > NAME_LENGTH;

export function Names({ draft, onChange }: Editing) {
  const names = draft.squares.flatMap(({ name }) => name ?? []);
  const count = names.length;
  const long = names.filter(isLong);
  const left = areaOf(sizeOf(draft)) - count;
  return (
    <section class="card">
      <h2>{t("names")}</h2>
      <label class="field">
        {t("names.label")}
        <textarea
          rows={5}
          dir="auto"
          autocapitalize="words"
          spellcheck={false}
          value={draft.pasted}
          onInput={(event) => onChange(withNames(draft, event.currentTarget.value, draft.joined))}
        />
      </label>
      {isAmbiguous(draft.pasted) && (
        <ToggleSwitch
          label={t("names.joined")}
          about={t("names.joined-about")}
          on={draft.joined}
          onFlip={() => onChange(withNames(draft, draft.pasted, !draft.joined))}
        />
      )}
      <TooMany draft={draft} />
      {long.length > 0 && <p class="failure">{t("names.too-long", { names: listOf(long) })}</p>}
      {left >= 0 && (
        <p class="quiet" role="status">
          {t("names.count", { count })} {count > 0 && left > 0 && t("names.left", { count: left })}
        </p>
      )}
    </section>
  );
}
