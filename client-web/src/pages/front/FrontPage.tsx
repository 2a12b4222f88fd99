// The front page: today's board, a public race, a room with friends, Mystery, the week, the archive, or free play.
import "./front.css";
import { useSignal } from "@preact/signals";
import { useCalendar, type LoadedCalendar } from "../../api/calendar";
import { isOff } from "../../api/status";
import { readPreference } from "../../browser/preferences";
import { mysteryPath, navigate, roomPath, studioPath } from "../../browser/route";
import { dateOf, weekdayNames } from "../../i18n/dates";
import { currentLanguage, t } from "../../i18n/locale";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { Page } from "../../shell/Page";
import { SectionIcon, SECTIONS } from "../../shell/sections";
import { Themed } from "../../shell/Themed";
import { Picture, StateMark } from "../../themes/Artwork";
import { useTheme } from "../../themes/current";
import { useThemeTitles } from "../../themes/titles";
import { Link } from "../../ui/Link";
import { DayStatus, ProgressMark, TimeUntil } from "../editions/DayStatus";
import { countFinished, progressOf } from "../editions/progress";
import { FreePlayForm } from "../solo/FreePlayForm";
import { ModeCard, Shortcuts } from "./ModeCards";
import { MyRooms } from "./MyRooms";
import { PlayNow } from "./PlayNow";

/** Every card works without the calendar, which only adds detail. */
export function FrontPage() {
  const { calendar } = useCalendar();
  return (
    <Themed theme={calendar?.daily_theme}>
      <Page>
        <div class="front">
          <Today calendar={calendar} />
          <Shortcuts />
          {!isOff("rooms") && !isOff("public_rooms") && <PlayNow />}
          <Friends />
          <MyRooms />
          <ModeCard name="mystery" title={t("mystery-title")}>
            <FeatureGate name="mystery" begun={!!readPreference("mystery")}>
              <Link to={mysteryPath()} class="button">
                {t("mystery-play")}
              </Link>
            </FeatureGate>
          </ModeCard>
          <Week calendar={calendar} />
          <ModeCard name="archive" title={t("archive-title")}>
            {calendar && <p class="quiet">{t("archive-since", { day: dateOf(calendar.first_day) })}</p>}
            <FeatureGate name="archive">
              <Link to="/archive" class="button">
                {t("archive-open")}
              </Link>
            </FeatureGate>
          </ModeCard>
          <ModeCard name="studio" title={t("studio-title")}>
            <FeatureGate name="shared_boards">
              <div class="pair">
                <Link to={studioPath()} class="button slim">
                  {t("studio-open")}
                </Link>
                <Link to="/boards" class="button slim">
                  {t("my-boards")}
                </Link>
              </div>
            </FeatureGate>
          </ModeCard>
          <ModeCard name="free" title={t("free-title")}>
            <FeatureGate name="free_play">
              <FreePlayForm label={t("free-start")} />
            </FeatureGate>
          </ModeCard>
          <Sections />
          <p class="quiet front-foot">
            {t("front-promise")} <Link to="/privacy">{t("privacy-title")}</Link>
          </p>
        </div>
      </Page>
    </Themed>
  );
}

function Today({ calendar }: { calendar?: LoadedCalendar }) {
  const { words } = useTheme();
  const today = calendar?.daily;
  return (
    <section class="hero">
      <Showcase />
      <div class="stack">
        <h1>{t("front-title")}</h1>
        <p>
          {words.format("story")} {t("front-pitch")}
        </p>
        <FeatureGate name="puzzles" begun={today?.started}>
          {/* "Continue" means this day's board, even if the page is left open past midnight. */}
          <Link
            to="/daily"
            state={today?.started ? { askedOn: today.day } : undefined}
            class="button primary large"
          >
            {t("front-today", { progress: today ? progressOf(today) : "open" })}
          </Link>
        </FeatureGate>
        <p class="today">
          {today && (
            <>
              <b>{words.format("title")}</b>
              <span>{t("level-named", { level: today.level })}</span>
              {today.started && <DayStatus day={today} />}
            </>
          )}
        </p>
        <p class="quiet">
          {calendar && today?.outcome ? (
            <TimeUntil to={calendar.nextDayAt} message="finish-daily-in" />
          ) : (
            t(today?.seen_in_room ? "front-daily-seen" : "front-daily-note")
          )}
        </p>
        <Link to="/tutorial">{t("front-tutorial")}</Link>
      </div>
    </section>
  );
}

function Week({ calendar }: { calendar?: LoadedCalendar }) {
  const title = useThemeTitles().get(calendar?.weekly_theme ?? "");
  const names = weekdayNames(currentLanguage());
  return (
    <ModeCard name="week" title={t("week-title")} detail={title}>
      {calendar && (
        <div
          class="week-strip"
          role="img"
          aria-label={t("week-finished", { count: countFinished(calendar.week) })}
        >
          {calendar.week.map((day, weekday) => (
            <span data-progress={progressOf(day)}>
              {names[weekday]}
              <ProgressMark progress={progressOf(day)} />
            </span>
          ))}
        </div>
      )}
      <FeatureGate name="weekly" begun={calendar?.week.some((day) => day.started)}>
        <Link to="/week" class="button">
          {t("week-open")}
        </Link>
      </FeatureGate>
    </ModeCard>
  );
}

function Sections() {
  return (
    <section class="card">
      <h2>{t("sections.title")}</h2>
      <p class="quiet">{t("sections.about")}</p>
      <div class="pair front-sections">
        {SECTIONS.map((section) => (
          <Link to={`/${section}`} class="button">
            <SectionIcon section={section} />
            {t(`section-${section}`)}
          </Link>
        ))}
      </div>
    </section>
  );
}

function Showcase() {
  const { schemes } = useTheme();
  const shown = [undefined, 0, undefined, 1, undefined, undefined] as const;
  return (
    <div class="showcase" aria-hidden="true">
      {shown.map((state, tag) => (
        <div data-state={state}>
          <div class="tile-picture">
            <Picture tag={tag} look={{ pose: 0, scheme: tag % schemes, mirrored: false }} />
          </div>
          {state !== undefined && <StateMark state={state} />}
        </div>
      ))}
    </div>
  );
}

/** The server finds the code in a pasted message. This much, escaped, still fits in an address. */
const LONGEST_INVITATION = 500;

function Friends() {
  const code = useSignal("");
  function join(event: Event) {
    event.preventDefault();
    navigate(roomPath(code.value.trim()));
  }
  return (
    <ModeCard name="friends" title={t("friends-title")}>
      <FeatureGate name="rooms">
        <div class="opening">
          <button class="button primary" onClick={() => navigate("/new-room")}>
            {t("friends-open")}
          </button>
          <button class="button" onClick={() => navigate("/new-room?class")}>
            {t("friends-class")}
          </button>
        </div>
        <form class="joined" onSubmit={join}>
          <label class="field">
            {t("friends-code")}
            <input
              required
              pattern=".*[\p{L}\p{N}].*"
              maxLength={LONGEST_INVITATION}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              value={code.value}
              onInput={(event) => (code.value = event.currentTarget.value)}
            />
          </label>
          <button class="button">{t("friends-join")}</button>
        </form>
      </FeatureGate>
    </ModeCard>
  );
}
