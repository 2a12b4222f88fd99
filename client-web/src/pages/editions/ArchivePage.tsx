// The archive: a month of daily boards as a calendar.
import "./archive.css";
import { useCalendar, type LoadedCalendar } from "../../api/calendar";
import { isOff } from "../../api/status";
import { archivePath } from "../../browser/route";
import type { Day } from "../../generated/wire";
import { clampDate, dateOf, daysAfter, monthAfter, monthOf, weekdayNames, weekdayOf } from "../../i18n/dates";
import { currentLanguage, t } from "../../i18n/locale";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { LoadingPage, Page } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { Themed } from "../../shell/Themed";
import { Link } from "../../ui/Link";
import { Loading } from "../../ui/Loading";
import { ProgressMark, statusOf } from "./DayStatus";
import { countFinished, lockUnstarted, progressOf } from "./progress";

const LEGEND = ["open", "started", "finished"] as const;
/** Until it has this many days, the archive says why it is so short. */
const YOUNG_DAYS = 28;

export function ArchivePage({ month }: { month?: string }) {
  const { calendar, failure } = useCalendar(month);
  const loaded = calendar?.month.some(({ day }) => monthOf(day) === (month ?? monthOf(calendar.today)));
  if (failure && !loaded) return <Problem about="page" cause={failure} />;
  if (!calendar) return <LoadingPage message={t("calendar-loading")} />;
  return (
    <Themed theme={calendar.daily_theme}>
      <Archive calendar={calendar} month={month ?? monthOf(calendar.today)} />
    </Themed>
  );
}

function Archive({ calendar, month }: { calendar: LoadedCalendar; month: string }) {
  const first = monthOf(calendar.first_day);
  const last = monthOf(calendar.today);
  // `calendar` may be the cached one of another month, until this month's response arrives.
  const days = calendar.month.filter(({ day }) => monthOf(day) === month);
  const open = days.filter((day) => day.open).length;

  function turn(months: number, message: string, arrow: string) {
    if (months < 0 ? month <= first : month >= last) return <span />;
    return (
      <Link
        to={archivePath(clampDate(monthAfter(month, months), first, last))}
        class="button"
        aria-label={t(message)}
      >
        {arrow}
      </Link>
    );
  }

  return (
    <Page title={`${t("archive-title")} · ${t("archive-month", { month: dateOf(`${month}-01`) })}`}>
      <div class="archive">
        <h1>{t("archive-title")}</h1>
        <p class="quiet">{t("archive-since", { day: dateOf(calendar.first_day) })}</p>
        {calendar.today < daysAfter(calendar.first_day, YOUNG_DAYS) && (
          <p class="card">
            {t("archive-young")} {!isOff("free_play") && <Link to="/">{t("archive-young.link")}</Link>}
          </p>
        )}
        <FeatureGate name="archive" />
        {month === last && !isOff("archive") && <FeatureGate name="puzzles" />}
        <nav aria-label={t("archive-months")} data-repeatable>
          {turn(-1, "archive-earlier", "←")}
          <h2 id="month" aria-live="polite">
            {t("archive-month", { month: dateOf(`${month}-01`) })}
          </h2>
          {turn(1, "archive-later", "→")}
        </nav>
        {days.length === 0 ? (
          <Loading message={t("calendar-loading")} />
        ) : (
          <>
            <Month days={days.map((day) => lockIfOff(day, calendar.today))} today={calendar.today} />
            <p>{t("archive-finished", { count: countFinished(days), open })}</p>
            <ul class="legend quiet">
              {LEGEND.map((progress) => (
                <li class="status">
                  <ProgressMark progress={progress} />
                  {t(`progress-${progress}`)}
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </Page>
  );
}

/** Today's board needs the daily's switch as well as the archive's. */
const lockIfOff = (day: Day, today: string) =>
  isOff("archive") || (day.day === today && isOff("puzzles")) ? lockUnstarted(day) : day;

function Month({ days, today }: { days: Day[]; today: string }) {
  const names = weekdayNames(currentLanguage());
  const weeks: Day[][] = [];
  for (const day of days) {
    if (weeks.length === 0 || weekdayOf(day.day) === 0) weeks.push([]);
    weeks.at(-1)?.push(day);
  }
  return (
    <table aria-labelledby="month">
      <thead>
        <tr>
          {names.map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr>
            {names.map((_, weekday) => {
              const day = week.find(({ day }) => weekdayOf(day) === weekday);
              return <td>{day && <ArchiveDay day={day} today={day.day === today} />}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ArchiveDay({ day, today }: { day: Day; today: boolean }) {
  const date = dateOf(day.day);
  const progress = progressOf(day);
  if (!day.open) return <div data-progress="locked">{date.getDate()}</div>;
  const label = t("archive-day", { day: date, level: day.level, status: statusOf(day) });
  return (
    <Link
      to={archivePath(day.day)}
      data-progress={progress}
      aria-label={label}
      title={label}
      aria-current={today ? "date" : undefined}
    >
      {date.getDate()}
      <ProgressMark progress={progress} />
    </Link>
  );
}
