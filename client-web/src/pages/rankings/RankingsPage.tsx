// The rankings: a day or a week, among everyone or in a league.
import "./rankings.css";
import { useEffect } from "preact/hooks";
import { useCalendar, type LoadedCalendar } from "../../api/calendar";
import { api } from "../../api/http";
import { player } from "../../api/player";
import { navigate } from "../../browser/route";
import { dateOf, isDay } from "../../i18n/dates";
import { t } from "../../i18n/locale";
import { ActionFailure } from "../../shell/controls/Failure";
import { Problem } from "../../shell/Problem";
import { useAction } from "../../ui/action";
import { Link } from "../../ui/Link";
import { Loading } from "../../ui/Loading";
import { PlayerPage } from "../player/PlayerPage";
import { parseRankingQuery, rankingPath, spanOf, type RankingQuery } from "./query";
import { Standings } from "./Standings";

const PERIODS = ["daily", "weekly"] as const;

export function RankingsPage({ query }: { query: string }) {
  const choice = parseRankingQuery(query);
  const { calendar, failure } = useCalendar();
  if (choice.day && !isDay(choice.day)) return <Problem about="ranking" cause="bad_request" />;
  if (failure && !calendar) return <Problem about="page" cause={failure} />;
  return (
    <PlayerPage section="rankings" title={`${t("section-rankings")} · ${t(`ranking-${choice.period}`)}`}>
      {calendar ? (
        <Rankings choice={choice} calendar={calendar} />
      ) : (
        <Loading message={t("calendar-loading")} />
      )}
    </PlayerPage>
  );
}

function Rankings({ choice, calendar }: { choice: RankingQuery; calendar: LoadedCalendar }) {
  const span = spanOf(choice, calendar);
  const shown = { ...choice, day: choice.day ?? calendar.today };
  function turn(way: "earlier" | "later", arrow: string) {
    const day = span[way];
    if (!day) return <span />;
    return (
      <Link
        to={rankingPath({ ...choice, day })}
        class="button"
        aria-label={t(`ranking-${choice.period}.${way}`)}
      >
        {arrow}
      </Link>
    );
  }
  return (
    <>
      <div class="ranking-choices">
        <nav class="periods" aria-label={t("ranking-period")}>
          {PERIODS.map((period) => (
            <Link
              to={rankingPath({ ...choice, period })}
              aria-current={period === choice.period ? "true" : undefined}
            >
              {t(`ranking-${period}`)}
            </Link>
          ))}
        </nav>
        <LeaguePicker choice={choice} />
      </div>
      <nav class="ranking-dates" data-repeatable aria-label={t("ranking-dates")}>
        {turn("earlier", "←")}
        <h2 id="ranking-span" aria-live="polite">
          {t(`ranking-${choice.period}.span`, { first: dateOf(span.first), last: dateOf(span.last) })}
        </h2>
        {turn("later", "→")}
      </nav>
      <Standings key={rankingPath(shown)} choice={shown} current={span.current} />
      <p class="quiet">{t(`ranking-${choice.period}.about`)}</p>
    </>
  );
}

function LeaguePicker({ choice }: { choice: RankingQuery }) {
  const lookUp = useAction(api.leagues);
  const leagues = lookUp.result?.leagues ?? [];
  useEffect(() => {
    if (player.value) lookUp.run();
  }, []);
  const { league } = choice;
  return (
    <>
      <label class="field">
        <span class="unseen">{t("ranking-among")}</span>
        <select
          value={league ?? ""}
          onChange={(event) => navigate(rankingPath({ ...choice, league: event.currentTarget.value }))}
        >
          <option value="">{t("ranking-among.everyone")}</option>
          {league && !leagues.some(({ id }) => id === league) && (
            <option value={league}>{t("ranking-among.league")}</option>
          )}
          {leagues.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {!league && <ActionFailure about="page" action={lookUp} />}
    </>
  );
}
