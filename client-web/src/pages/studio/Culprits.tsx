// The studio's board, on which a maker marks the squares in state 1.
import "../../games/deduction/view/tile.css";
import "../../games/deduction/links/cover.css";
import { Plaque } from "../../games/deduction/view/Plaque";
import { t } from "../../i18n/locale";
import { Picture, StateMark } from "../../themes/Artwork";
import { coordinateOf } from "../../themes/coordinates";
import { useTheme } from "../../themes/current";
import { Chips } from "../../ui/Choices";
import { squaresOf, widthOf, withSquare, type Editing } from "./draft";

const WAYS = ["chance", "chosen"] as const;
const TAGS = 8;

export function Culprits({ draft, onChange }: Editing) {
  const { words, poses, schemes } = useTheme();
  const width = widthOf(draft);
  const squares = squaresOf(draft);
  const state = draft.states?.words[1].word.trim() || words.format("state-1.label");
  const count = squares.filter(({ marked }) => marked).length;
  return (
    <>
      <Chips
        label={t("culprits")}
        values={WAYS}
        chosen={draft.chosen ? "chosen" : "chance"}
        word={(way) => t(`culprits.${way}`)}
        onChoose={(way) => onChange({ ...draft, chosen: way === "chosen" })}
      />
      <p class="quiet" role="status">
        {draft.chosen ? t("culprits.count", { count, state }) : t("culprits.secret")}
      </p>
      <div class="cover" style={{ "--columns": width }}>
        {squares.map(({ name, marked: wanted }, cell) => {
          const marked = draft.chosen && !!wanted;
          const coordinate = coordinateOf(cell, width);
          return (
            <button
              class="tile"
              aria-label={name ? `${name}, ${coordinate}` : coordinate}
              aria-pressed={marked}
              data-state={marked ? 1 : undefined}
              data-repeatable
              onClick={() => onChange({ ...withSquare(draft, cell, { marked: !marked }), chosen: true })}
            >
              <span class="tile-face">
                <span class="tile-picture">
                  <Picture
                    tag={cell % TAGS}
                    look={{ pose: cell % poses, scheme: cell % schemes, mirrored: false }}
                  />
                </span>
                <Plaque name={name ?? coordinate} tagName="" isOwn />
                {marked && <StateMark state={1} />}
              </span>
            </button>
          );
        })}
      </div>
      <p class="quiet">{t("culprits.pictures")}</p>
    </>
  );
}
