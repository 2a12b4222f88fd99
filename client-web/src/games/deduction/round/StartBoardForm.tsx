// The host's form for a room's next board: a new one, a daily, one of their own, or a link's.
import { isOff } from "../../../api/status";
import type { Round } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import type { StartFormProps } from "../../../multiplayer/room-game";
import { Chips } from "../../../ui/Choices";
import { BOARD_SOURCES, boardSource } from "../links/next-board";
import { sidesOf } from "../state/size";
import { BoardForm } from "../view/BoardForm";
import { DailyForm, LinkForm, OwnBoardForm } from "./StoredBoardForms";

const FORMS = { daily: DailyForm, own: OwnBoardForm, link: LinkForm };

function isOffered(source: (typeof BOARD_SOURCES)[number]): boolean {
  if (source === "daily") return !isOff("puzzles") || !isOff("archive");
  return source === "new" || !isOff("shared_boards");
}

const shapeOf = ({ level, size }: Round) => ({ level, ...sidesOf(size) });

function NewBoardForm({ room, previous, label, start, children }: StartFormProps) {
  return (
    <BoardForm
      name={`board-after.${room}.${previous?.number ?? 0}`}
      like={previous ? shapeOf(previous) : undefined}
      label={label}
      primary
      about="round"
      start={start}
    >
      {children}
    </BoardForm>
  );
}

export function StartBoardForm(props: StartFormProps) {
  const source = isOffered(boardSource.value) ? boardSource.value : "new";
  const Form = source === "new" ? NewBoardForm : FORMS[source];
  return (
    <>
      <div class="field">
        <span aria-hidden="true">{t("source")}</span>
        <Chips
          label={t("source")}
          values={BOARD_SOURCES.filter(isOffered)}
          chosen={source}
          word={(each) => t(`source.${each}`)}
          onChoose={(each) => (boardSource.value = each)}
        />
      </div>
      <Form {...props} />
    </>
  );
}
