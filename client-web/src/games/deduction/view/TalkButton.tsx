// The talk button of a square or its clue: Share if this player holds it,
// Ask if another does, and otherwise Point.
import { t } from "../../../i18n/locale";
import { Icon } from "../../../ui/Icon";
import type { Talk } from "../state/participants";
import type { ShownSquare } from "../state/squares";

interface Props {
  /** Undefined in the toolbar while no square is chosen. */
  square?: ShownSquare;
  talk?: Talk;
  /** Whether the button stands by the square's clue. */
  ofClue?: boolean;
  onAsk?: () => void;
}

export function TalkButton({ square, talk, ofClue = false, onAsk }: Props) {
  const { point, share } = talk ?? {};
  if (!square) {
    if (!point) return null;
    return (
      <button class="tool talk" aria-disabled title={t("talk-point.choose")}>
        <Icon name="point" />
        <span>{t("talk-point")}</span>
      </button>
    );
  }
  const { cell, name, clue, holder } = square;
  if (holder && clue && share) {
    return (
      <button
        class="tool talk urged"
        aria-label={t("talk-share.label", { name })}
        onClick={() => share(cell)}
      >
        <Icon name="say" />
        <span>{t("talk-share")}</span>
      </button>
    );
  }
  if (!point) return null;
  if (holder && !clue) {
    return (
      <button
        class="tool talk"
        aria-label={t("talk-ask.label", { name, player: holder.name })}
        onClick={() => {
          point(cell, true);
          onAsk?.();
        }}
      >
        <Icon name="point" />
        <span>{t("talk-ask")}</span>
      </button>
    );
  }
  return (
    <button
      class="tool talk"
      aria-label={t(ofClue ? "talk-point.clue" : "talk-point.square", { name })}
      title={t("talk-point")}
      onClick={() => point(cell, ofClue)}
    >
      <Icon name="point" />
      {!ofClue && <span>{t("talk-point")}</span>}
    </button>
  );
}
