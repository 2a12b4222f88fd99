// A clue in someone else's hand: whose it is, and the button to ask for it.
import { t } from "../../../i18n/locale";
import { Avatar } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import type { HelpState } from "../help/help-state";
import { clueKey } from "../state/clue-list";
import type { Talk } from "../state/participants";
import type { HeldSquare } from "../state/squares";
import { TalkButton } from "./TalkButton";

interface Props {
  square: HeldSquare;
  hinted: boolean;
  helpState: HelpState;
  talk?: Talk;
}

export function HeldClue({ square, hinted, helpState, talk }: Props) {
  const { cell, name, coordinate, holder } = square;
  const key = clueKey({ cell });
  const dimmed = helpState.notes.isDimmed({ key });
  return (
    <li
      class="clue held"
      data-clue={key}
      aria-current={cell === helpState.chosen.value}
      data-hinted={hinted || undefined}
      data-dimmed={(dimmed && !hinted) || undefined}
      data-called={(talk?.pointing?.clue && talk.pointing.cell === cell) || undefined}
    >
      <div class="clue-text">
        <span class="clue-source">
          <b>{name}</b> {coordinate}
          {hinted && <Icon name="hint" />}
        </span>
        <span class="held-by">
          <Avatar member={holder} />
          <span>
            {hinted && <span class="unseen">{t("clue-hinted")} </span>}
            {t("held-by", { player: holder.name })}
          </span>
        </span>
      </div>
      <TalkButton square={square} talk={talk} ofClue />
      <button
        class="clue-dim"
        aria-label={t("clue-dim")}
        title={t("clue-dim")}
        aria-pressed={dimmed}
        onClick={() => helpState.notes.toggleDimmed({ key })}
      >
        <Icon name="dim" />
      </button>
    </li>
  );
}
