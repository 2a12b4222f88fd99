// The host's fields for a round on a board that exists already.
import type { Signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { boards } from "../../../api/boards";
import { useCalendar } from "../../../api/calendar";
import { isOff } from "../../../api/status";
import { useSessionSignal } from "../../../browser/session-state";
import type { BoardChoice, RoomCode } from "../../../generated/wire";
import { daysAfter } from "../../../i18n/dates";
import { t } from "../../../i18n/locale";
import { ActionFailure, Failure } from "../../../shell/controls/Failure";
import { useLoad } from "../../../ui/action";
import { ChipField } from "../../../ui/Choices";
import { Field } from "../../../ui/Field";
import { Loading } from "../../../ui/Loading";
import { pastedLink } from "../links/next-board";
import { factsOf, useTitles } from "../links/title";

interface Props {
  room: RoomCode;
  /** Where the field puts the board that it shows. It is undefined while there is none. */
  choice: Signal<BoardChoice | undefined>;
}

function useReport({ choice }: Props, kind: keyof BoardChoice, value: string | undefined) {
  useLayoutEffect(() => {
    choice.value = value ? { [kind]: value } : undefined;
  }, [value]);
}

export function DailyField(props: Props) {
  const { calendar, failure } = useCalendar();
  const chosen = useSessionSignal<string | null>(`board-day.${props.room}`, null);
  const last = calendar && (isOff("puzzles") ? daysAfter(calendar.today, -1) : calendar.today);
  const day = calendar && (chosen.value ?? last);
  useReport(props, "day", day);
  if (!calendar)
    return failure ? <Failure about="page" cause={failure} /> : <Loading message={t("calendar-loading")} />;
  return (
    <>
      <label class="field">
        {t("source-day")}
        <input
          type="date"
          required
          min={isOff("archive") ? last : calendar.first_day}
          max={last}
          value={day}
          onInput={(event) => (chosen.value = event.currentTarget.value)}
        />
      </label>
      {day === calendar.today && <p class="remark">{t("source-today")}</p>}
    </>
  );
}

export function OwnBoardField(props: Props) {
  const list = useLoad(boards.own);
  const own = list.result?.boards;
  const titleOf = useTitles(own);
  const chosen = useSessionSignal<string>(`board-own.${props.room}`, "");
  const board = (own?.find(({ board }) => board === chosen.value) ?? own?.[0])?.board;
  useReport(props, "board", board);
  if (list.error) {
    return (
      <>
        <ActionFailure about="page" action={list} />
        <button type="button" class="button" onClick={list.run}>
          {t("try-again")}
        </button>
      </>
    );
  }
  if (!own) return <Loading message={t("list-loading")} />;
  if (!board) return <p class="remark">{t("source-none")}</p>;
  const words = new Map(own.map((one) => [one.board, `${titleOf(one)} · ${factsOf(one)}`]));
  return (
    <ChipField
      label={t("source-own")}
      values={[...words.keys()]}
      chosen={board}
      word={(each) => words.get(each)}
      onChoose={(each) => (chosen.value = each)}
    />
  );
}

export function LinkField(props: Props) {
  useReport(props, "board", pastedLink.value);
  return <Field label={t("source-link")} kind="plain" text={pastedLink} />;
}
