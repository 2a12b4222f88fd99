// Once a solo board is solved: its result, and what to play next, which depends on its edition.
import { useCalendar, type LoadedCalendar } from "../../api/calendar";
import { isOff } from "../../api/status";
import { loadFailureCause } from "../../api/upgrade";
import { archivePath, resultsPath, weekPath } from "../../browser/route";
import { SendBoard } from "../../games/deduction/links/SendBoard";
import type { LinkId, PlaySnapshot } from "../../generated/wire";
import { dateOf, monthOf } from "../../i18n/dates";
import { t } from "../../i18n/locale";
import { Failure } from "../../shell/controls/Failure";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { lazy } from "../../shell/controls/lazy";
import { Link } from "../../ui/Link";
import { TimeUntil } from "../editions/DayStatus";
import { nextToPlay } from "../editions/progress";
import { FreePlayForm } from "./FreePlayForm";
import { SoloResult } from "./SoloResult";

const ReportPlayedBoard = lazy<{ board: LinkId }>(
  async () => (await import("../../games/deduction/links/ReportBoard")).ReportPlayedBoard,
  ["report"],
  { loading: () => null, failed: () => <Failure about="part" cause={loadFailureCause()} /> },
);

/** `board` is the link in whose table the play is. */
export function NextSteps({ play, board }: { play: PlaySnapshot; board?: LinkId }) {
  const { origin } = play;
  if (board) {
    return (
      <SoloResult key={play.play} play={play}>
        <Link to={resultsPath(board)} class="button primary">
          {t("see-results")}
        </Link>
        <SendBoard play={play.play} />
        <ToFront />
        <ReportPlayedBoard board={board} />
      </SoloResult>
    );
  }
  if ("day" in origin) return <AfterEdition key={play.play} play={play} {...origin} />;
  return (
    <SoloResult key={play.play} play={play}>
      <SendBoard play={play.play} />
      <FeatureGate name="free_play">
        <FreePlayForm like={play} label={t("finish-another")} primary />
      </FeatureGate>
      <ToFront />
    </SoloResult>
  );
}

function ToFront() {
  return (
    <Link to="/" class="button">
      {t("to-front")}
    </Link>
  );
}

/** The links come together, once the calendar has, so that none moves under a finger. */
function AfterEdition({ play, kind, day }: { play: PlaySnapshot; kind: string; day: string }) {
  const month = kind === "weekly" ? undefined : monthOf(day);
  const { calendar, failure } = useCalendar(month);
  // Until then it may be the calendar of another month, which an earlier page fetched.
  const ready = failure ?? (month ? calendar?.month.some((one) => one.day === day) : calendar);
  const After = kind === "weekly" ? AfterWeekly : AfterDaily;
  return (
    <SoloResult play={play}>
      {ready && (
        <>
          <SendBoard play={play.play} />
          <After day={day} calendar={calendar} />
          <ToFront />
        </>
      )}
    </SoloResult>
  );
}

interface AfterProps {
  day: string;
  calendar?: LoadedCalendar;
}

function AfterWeekly({ day, calendar }: AfterProps) {
  if (isOff("weekly")) return <FeatureGate name="weekly" />;
  const next = calendar && nextToPlay(calendar.week, day);
  return (
    <>
      {next && (
        <Link to={weekPath(next.day)} class="button primary">
          {t("finish-next-weekly", { day: dateOf(next.day) })}
        </Link>
      )}
      {calendar && !next && (
        <p class="quiet">
          <TimeUntil to={calendar.nextDayAt} message="finish-weekly-in" />
        </p>
      )}
      <Link to="/week" class={next ? "button" : "button primary"}>
        {t("week-open")}
      </Link>
    </>
  );
}

/** Today's board leads on to the week, and an earlier one to the rest of its month. */
function AfterDaily({ day, calendar }: AfterProps) {
  const month = monthOf(day);
  const today = calendar?.today === day;
  const next =
    calendar &&
    !today &&
    nextToPlay(
      calendar.month.filter(
        ({ day, started }) =>
          monthOf(day) === month && (day !== calendar.today || started || !isOff("puzzles")),
      ),
      day,
    );
  return (
    <>
      {today && (
        <>
          <p class="quiet">
            <TimeUntil to={calendar.nextDayAt} message="finish-daily-in" />
          </p>
          {!isOff("weekly") && (
            <Link to="/week" class="button primary">
              {t("week-open")}
            </Link>
          )}
        </>
      )}
      <FeatureGate name="archive">
        {" "}
        {next && (
          <Link to={archivePath(next.day)} class="button primary">
            {t("finish-next-archive", { day: dateOf(next.day) })}
          </Link>
        )}
        <Link to={archivePath(month)} class="button">
          {t("archive-open")}
        </Link>
      </FeatureGate>
    </>
  );
}
