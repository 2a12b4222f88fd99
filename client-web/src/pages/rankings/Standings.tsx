// One ranking: the player's own place, then everyone's, a page at a time.
import { api } from "../../api/http";
import { player } from "../../api/player";
import type { OwnStanding, Ranking } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { t } from "../../i18n/locale";
import { playerName } from "../../i18n/player-name";
import { ReportButton } from "../../reporting/ReportButton";
import type { Target } from "../../reporting/target";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { LoadMore } from "../../shell/controls/LoadMore";
import { SectionIcon } from "../../shell/sections";
import { Link } from "../../ui/Link";
import { usePages } from "../../ui/usePages";
import { describePercentile } from "./percentile";
import type { RankingQuery } from "./query";
import { SignInPrompt } from "./SignInPrompt";

/** `current` is whether its boards can still be played for a place. */
export function Standings({ choice, current }: { choice: RankingQuery; current: boolean }) {
  const { period, day, league } = choice;
  const list = usePages((after) => api.ranking(period, { day, league, after }));
  const ranking = list.pages[0];
  const rows = list.pages.flatMap((page) => page.rows);
  const weekly = period === "weekly";
  const play = current && !ranking?.own && (
    <FeatureGate name={weekly ? "weekly" : "puzzles"}>
      <Link to={weekly ? "/week" : "/daily"} class="button primary">
        {t(weekly ? "week-open" : "front-daily")}
      </Link>
    </FeatureGate>
  );
  return (
    <>
      {ranking?.own && <OwnStandingCard own={ranking.own} total={ranking.total} choice={choice} />}
      {ranking?.total === 0 && (
        <section class="card empty-list">
          <SectionIcon section="rankings" />
          <p>{t(current ? "ranking-empty" : "ranking-empty.past")}</p>
          {play}
        </section>
      )}
      {ranking && ranking.total > 0 && (
        <section class="card">
          <div class="report-row">
            <p class="quiet">
              {t("ranking-total", { count: ranking.total })} {!ranking.own && t("ranking-total.without")}
            </p>
            <ReportButton short kind="name" targets={othersIn(rows)} />
          </div>
          <RankingTable rows={rows} weekly={weekly} />
          {play}
        </section>
      )}
      <LoadMore list={list} about="ranking" />
    </>
  );
}

const othersIn = (rows: Ranking["rows"]): Target[] =>
  rows
    .filter((row) => row.player !== player.value?.id)
    .map((row) => ({
      ids: { player: row.player },
      name: playerName(row.name),
      note: t("result-place", { place: row.place }),
    }));

function OwnStandingCard({ own, total, choice }: { own: OwnStanding; total: number; choice: RankingQuery }) {
  return (
    <section class="card own-standing">
      <dl class="figures">
        <div>
          <dt>{t(own.listed ? "own-place" : "own-place.would-be")}</dt>
          <dd>{t("own-place.of", { place: own.place, total: own.listed ? total : total + 1 })}</dd>
        </div>
        <div>
          <dt>{t("score")}</dt>
          <dd>{t("number", { number: own.score })}</dd>
        </div>
      </dl>
      <p>{describePercentile(own)}</p>
      <SignInPrompt own={own} choice={choice} />
    </section>
  );
}

function RankingTable({ rows, weekly }: { rows: Ranking["rows"]; weekly: boolean }) {
  return (
    <table class={weekly ? "ranking weekly" : "ranking"} aria-labelledby="ranking-span">
      <thead>
        <tr>
          <th scope="col">
            <span aria-hidden="true">#</span>
            <span class="unseen">{t("ranking-column.place")}</span>
          </th>
          <th scope="col">{t("ranking-column.player")}</th>
          {weekly && <th scope="col">{t("ranking-column.days")}</th>}
          <th scope="col">{t("score")}</th>
          <th scope="col">{t("finish-time")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const own = row.player === player.value?.id;
          return (
            <tr class={own ? "own" : undefined}>
              <td>
                <span class="ranking-place" data-place={row.place}>
                  {row.place}
                </span>
              </td>
              <th scope="row">
                <bdi>{playerName(row.name)}</bdi> {own && <small>{t("own-mark")}</small>}
              </th>
              {weekly && <td>{row.days}</td>}
              <td>
                <b>{t("number", { number: row.score })}</b>
              </td>
              <td class="quiet">{formatClock(row.elapsed_ms)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
