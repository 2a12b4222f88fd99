// The host's forms for a round on a board that exists already. Each says who in the room has seen it.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { boards } from "../../../api/boards";
import { useCalendar } from "../../../api/calendar";
import { causeOf, describeError, type Cause } from "../../../api/errors";
import { isOff } from "../../../api/status";
import { useSessionSignal } from "../../../browser/session-state";
import type { BoardChoice, SeenBy as Seen } from "../../../generated/wire";
import { daysAfter } from "../../../i18n/dates";
import { t } from "../../../i18n/locale";
import type { StartFormProps } from "../../../multiplayer/room-game";
import { membersOf } from "../../../multiplayer/round";
import { Failure } from "../../../shell/controls/Failure";
import { RetryForm } from "../../../shell/controls/RetryForm";
import { useAction, useLoad } from "../../../ui/action";
import { Field } from "../../../ui/Field";
import { Loading } from "../../../ui/Loading";
import { boardSource, pastedLink } from "../links/next-board";
import { factsOf, useTitles } from "../links/title";
import { SeenBy } from "./SeenBy";

/** Typing, or a class coming in, asks the server once. */
const SETTLE_MS = 400;

const isMissing = (cause?: Cause): cause is Cause => cause === "not_found" || cause === "link_closed";

function WhoHasSeen({
  session,
  room,
  choice,
}: Pick<StartFormProps, "session" | "room"> & { choice: BoardChoice }) {
  const seen = useSignal<Seen | undefined>(undefined);
  const cause = useSignal<Cause | undefined>(undefined);
  const asked = JSON.stringify(choice);
  const seats = membersOf(session)
    .map(({ seat }) => seat)
    .join();
  useEffect(() => void (seen.value = cause.value = undefined), [asked]);
  useEffect(() => {
    let stale = false;
    const ask = async () => {
      const reply = await boards.seenBy(room, choice).catch(causeOf);
      if (stale) return;
      if (typeof reply === "string") cause.value = reply;
      else seen.value = reply;
    };
    const timer = setTimeout(() => void ask(), SETTLE_MS);
    return () => {
      stale = true;
      clearTimeout(timer);
    };
  }, [asked, seats]);
  const source = seen.value?.source.kind;
  return (
    <div class="who-has-seen" role="status">
      {choice.board && isMissing(cause.value) && <Failure about="board" cause={cause.value} />}
      {choice.board && source === "daily" && <p class="remark">{t("source-today")}</p>}
      {source === "weekly" && <p class="remark">{t("source-week")}</p>}
      {seen.value?.seats.length === 0 && <p class="prompt">{t("seen-by.nobody")}</p>}
      <SeenBy session={session} seats={seen.value?.seats} />
    </div>
  );
}

function StoredBoardForm({
  choice,
  fields,
  ...props
}: StartFormProps & { choice: BoardChoice; fields: ComponentChildren }) {
  const { session, room, label, start, children } = props;
  const tried = useSignal("");
  // The round after it is most likely on another board.
  const action = useAction(async () => {
    tried.value = JSON.stringify(choice);
    await start(choice);
    boardSource.value = "new";
  });
  const failure = action.error && tried.value === JSON.stringify(choice) && describeError(action.error);
  const missing = choice.day ? "day" : "board";
  return (
    <form class="stack" onSubmit={action.run}>
      <div class="stack">{fields}</div>
      {(choice.day ?? choice.board) && <WhoHasSeen session={session} room={room} choice={choice} />}
      {children}
      <div class="stack starter">
        <button class="button primary" aria-busy={action.busy}>
          {label}
        </button>
        {failure && <Failure about={isMissing(failure.cause) ? missing : "round"} {...failure} />}
      </div>
    </form>
  );
}

export function DailyForm(props: StartFormProps) {
  const { calendar, failure } = useCalendar();
  const chosen = useSessionSignal<string | null>(`board-day.${props.room}`, null);
  if (!calendar)
    return failure ? <Failure about="page" cause={failure} /> : <Loading message={t("calendar-loading")} />;
  const last = isOff("puzzles") ? daysAfter(calendar.today, -1) : calendar.today;
  const day = chosen.value ?? last;
  const fields = (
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
  return <StoredBoardForm {...props} choice={{ day }} fields={fields} />;
}

export function OwnBoardForm(props: StartFormProps) {
  const list = useLoad(boards.own);
  const titleOf = useTitles(list.result?.boards);
  const chosen = useSessionSignal(`board-own.${props.room}`, "");
  if (list.error) {
    return <RetryForm action={list} />;
  }
  if (!list.result) return <Loading message={t("list-loading")} />;
  const own = list.result.boards;
  const board = (own.find(({ board }) => board === chosen.value) ?? own[0])?.board;
  if (!board) return <p class="remark">{t("source-none")}</p>;
  const fields = (
    <label class="field">
      {t("source-own")}
      <select value={board} onChange={(event) => (chosen.value = event.currentTarget.value)}>
        {own.map((one) => (
          <option key={one.board} value={one.board}>
            {titleOf(one)} · {factsOf(one)}
          </option>
        ))}
      </select>
    </label>
  );
  return <StoredBoardForm {...props} choice={{ board }} fields={fields} />;
}

export function LinkForm(props: StartFormProps) {
  const fields = <Field label={t("source-link")} kind="plain" text={pastedLink} />;
  return <StoredBoardForm {...props} choice={{ board: pastedLink.value }} fields={fields} />;
}
