// A player's streaks and statistics, a chart of their times, and every solo play that they have begun.
import "./history.css";
import { api } from "../../api/http";
import { player } from "../../api/player";
import { reviewPath } from "../../browser/route";
import { sizeName } from "../../games/deduction/state/size";
import { GAMES } from "../../games/registry";
import type { PastPlay } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { t } from "../../i18n/locale";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { LoadMore } from "../../shell/controls/LoadMore";
import { SectionIcon } from "../../shell/sections";
import { Link } from "../../ui/Link";
import { usePages } from "../../ui/usePages";
import { ProgressMark } from "../editions/DayStatus";
import { headingOf } from "../editions/heading";
import type { Progress } from "../editions/progress";
import { PlayerPage } from "../player/PlayerPage";
import { ByLevel } from "./ByLevel";
import { TimesChart } from "./TimesChart";

export function HistoryPage() {
  return <PlayerPage section="history">{player.value ? <History /> : <Empty />}</PlayerPage>;
}

function Empty() {
  return (
    <section class="card empty-list">
      <SectionIcon section="history" />
      <p>{t("history-empty")}</p>
      <FeatureGate name="puzzles">
        <Link to="/daily" class="button primary">
          {t("front-daily")}
        </Link>
      </FeatureGate>
      {!player.value?.email && <Link to="/account">{t("history-elsewhere")}</Link>}
    </section>
  );
}

function History() {
  const list = usePages((after) => api.history({ after }));
  const streak = list.pages[0]?.streak;
  const plays = list.pages.flatMap((page) => page.plays);
  if (streak && plays.length === 0) return <Empty />;
  return (
    <>
      {streak && (
        <>
          <section class="card">
            <dl class="figures">
              <div>
                <dt>{t("streak.current")}</dt>
                <dd>{t("streak.days", { count: streak.current })}</dd>
              </div>
              <div>
                <dt>{t("streak.longest")}</dt>
                <dd>{t("streak.days", { count: streak.longest })}</dd>
              </div>
            </dl>
            <p class="quiet">{t("streak.about")}</p>
          </section>
          <ByLevel />
          <TimesChart plays={plays} />
          <section class="card">
            <h2>{t("history-plays")}</h2>
            <ol class="past-plays">
              {plays.map((play) => (
                <li key={play.play}>
                  <Row past={play} />
                </li>
              ))}
            </ol>
          </section>
        </>
      )}
      <LoadMore list={list} about="page" />
    </>
  );
}

const unbroken = (words: string) => words.replaceAll(" ", "\u00a0");

function progressOfPlay({ outcome }: PastPlay): Progress {
  if (!outcome) return "started";
  return outcome.solved ? "finished" : "open";
}

function resultOf({ outcome }: PastPlay): string {
  if (!outcome) return t("history-continue");
  return outcome.solved ? formatClock(outcome.elapsed_ms) : t("history-unsolved");
}

function Row({ past }: { past: PastPlay }) {
  const { play, origin, level, size, outcome } = past;
  const game = GAMES[past.game];
  const facts = [
    t("history-started", { day: new Date(past.started_at) }),
    level !== null && t("level", { level }),
    size && sizeName(size),
    outcome?.mistakes && t(game.mistakesMessage, { count: outcome.mistakes }),
    outcome?.hints_used && t("history-hints", { count: outcome.hints_used }),
    past.ranked && t("history-ranked"),
    past.expired && t("history-expired"),
  ];
  const summary = (
    <>
      <ProgressMark progress={progressOfPlay(past)} />
      <span>
        <b>{game.historyTitle(headingOf(origin))}</b>
        <small>{facts.flatMap((fact) => (fact ? [unbroken(fact)] : [])).join(" · ")}</small>
      </span>
      <span>
        <b>{resultOf(past)}</b>
        {outcome?.score && <small>{t("points", { count: outcome.score })}</small>}
      </span>
    </>
  );
  if (past.expired) return <div>{summary}</div>;
  return (
    <>
      <Link to={game.playPath(play)}>{summary}</Link>
      {past.game === "deduction" && outcome && (
        <Link to={reviewPath(play)} class="to-review">
          {t("review")}
        </Link>
      )}
    </>
  );
}
