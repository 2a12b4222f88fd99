// Once a solo board is solved: its result, and what to play next, which depends on its edition.
import { useCalendar } from "../../api/calendar";
import { isOff } from "../../api/status";
import { archivePath, weekPath } from "../../browser/route";
import type { PlaySnapshot } from "../../generated/wire";
import { dateOf, monthOf } from "../../i18n/dates";
import { t } from "../../i18n/locale";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { Link } from "../../ui/Link";
import { TimeUntil } from "../editions/DayStatus";
import { nextToPlay } from "../editions/progress";
import { FreePlayForm } from "./FreePlayForm";
import { SoloResult } from "./SoloResult";

export function NextSteps({ play }: { play: PlaySnapshot }) {
  const { origin } = play;
  return (
    <>
      <SoloResult key={play.play} play={play} />
      {origin.kind === "weekly" && <AfterWeekly day={origin.day} />}
      {(origin.kind === "daily" || origin.kind === "archive") && <AfterDaily day={origin.day} />}
      {origin.kind === "free" && (
        <FeatureGate name="free_play">
          <FreePlayForm like={play} label={t("finish-another")} primary />
        </FeatureGate>
      )}
      <Link to="/" class="button">
        {t("to-front")}
      </Link>
    </>
  );
}

function AfterWeekly({ day }: { day: string }) {
  const { calendar } = useCalendar();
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
function AfterDaily({ day }: { day: string }) {
  const month = monthOf(day);
  const { calendar } = useCalendar(month);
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
