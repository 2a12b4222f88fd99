// The weekly edition: seven boards in one theme, one unlocked each day.
import "./week.css";
import { useCalendar, type LoadedCalendar } from "../../api/calendar";
import { isOff } from "../../api/status";
import { weekPath } from "../../browser/route";
import type { Day } from "../../generated/wire";
import { dateOf, weekdayOf } from "../../i18n/dates";
import { t } from "../../i18n/locale";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { LoadingPage, Page } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { Themed } from "../../shell/Themed";
import { Picture } from "../../themes/Artwork";
import { useTheme } from "../../themes/current";
import { Link } from "../../ui/Link";
import { DayStatus, ProgressMark, TimeUntil } from "./DayStatus";
import { countFinished, lockUnstarted, progressOf } from "./progress";

export function WeekPage() {
  const { calendar, failure } = useCalendar();
  if (failure && !calendar) return <Problem about="page" cause={failure} />;
  if (!calendar) return <LoadingPage message={t("calendar-loading")} />;
  return (
    <Themed theme={calendar.weekly_theme}>
      <Week calendar={calendar} />
    </Themed>
  );
}

function Week({ calendar }: { calendar: LoadedCalendar }) {
  const { words } = useTheme();
  const next = calendar.week.find(({ day }) => day > calendar.today);
  return (
    <Page title={t("week-title")}>
      <div class="week">
        <header class="stack">
          <h1>
            <small>{t("week-title")}</small> {words.format("title")}
          </h1>
          <p>{words.format("story")}</p>
          <p class="quiet">{t("week-about")}</p>
          <FeatureGate name="weekly" />
        </header>
        <ol>
          {calendar.week.map((day) => (
            <li key={day.day}>
              <WeekDay
                day={isOff("weekly") ? lockUnstarted(day) : day}
                today={day.day === calendar.today}
                unlocksAt={day === next ? calendar.nextDayAt : undefined}
              />
            </li>
          ))}
        </ol>
        <p class="quiet">
          {t("week-finished", { count: countFinished(calendar.week) })}{" "}
          {!next && <TimeUntil to={calendar.nextDayAt} message="week-next-edition" />}
        </p>
      </div>
    </Page>
  );
}

function WeekDay({ day, today, unlocksAt }: { day: Day; today: boolean; unlocksAt?: number }) {
  const { schemes } = useTheme();
  const weekday = weekdayOf(day.day);
  const progress = progressOf(day);
  const face = (
    <>
      <div class="tile-picture">
        <Picture tag={weekday} look={{ pose: 0, scheme: weekday % schemes, mirrored: false }} />
      </div>
      <div class="week-words">
        <h2>{t("week-day", { day: dateOf(day.day) })}</h2>
        <span>{t("level-named", { level: day.level })}</span>
        {unlocksAt === undefined ? (
          <DayStatus day={day} />
        ) : (
          <span class="status">
            <ProgressMark progress="locked" />
            <TimeUntil to={unlocksAt} message="week-unlocks" />
          </span>
        )}
      </div>
    </>
  );
  if (!day.open) return <div data-progress={progress}>{face}</div>;
  return (
    <Link to={weekPath(day.day)} data-progress={progress} aria-current={today ? "date" : undefined}>
      {face}
    </Link>
  );
}
