// A link's results: its table, the step at which most got stuck, and one player's replay.
import { useEffect, useState } from "preact/hooks";
import { boards } from "../../api/boards";
import { boardPath, resultsPath } from "../../browser/route";
import { Cover, useCoverLabels } from "../../games/deduction/links/Cover";
import { NamePrompt } from "../../games/deduction/links/NamePrompt";
import { ReportBoard } from "../../games/deduction/links/ReportBoard";
import { factsOf } from "../../games/deduction/links/title";
import { ReplayLoader } from "../../games/deduction/replay/ReplayLoader";
import type { BoardLink, LinkId, Member, PlayId, ResultRow, StickingPoint } from "../../generated/wire";
import { formatList, t } from "../../i18n/locale";
import { withPlayerName } from "../../i18n/player-name";
import { ReportButton } from "../../reporting/ReportButton";
import { RetryForm } from "../../shell/controls/RetryForm";
import { Page } from "../../shell/Page";
import { useTheme } from "../../themes/current";
import { storyOf } from "../../themes/labels";
import { useLoad } from "../../ui/action";
import { Link } from "../../ui/Link";
import { Loading } from "../../ui/Loading";
import { LinkLoader } from "./LinkLoader";
import { ResultsTable } from "./ResultsTable";

const REFRESH_MS = 15_000;

/** Whether there is nothing left to spoil for this player. */
const knowsBoard = ({ attempt, seen_before }: BoardLink) => !!attempt?.finished || seen_before;

export function ResultsPage({ id, play }: { id: LinkId; play?: PlayId }) {
  return <LinkLoader id={id}>{({ link }) => <Loaded link={link} play={play} />}</LinkLoader>;
}

function Loaded({ link, play }: { link: BoardLink; play?: PlayId }) {
  const { summary } = link;
  const { title } = storyOf(useTheme(), { ...link, label_seed: summary.label_seed });
  const mayLook = link.own || (link.attempt?.entered && link.attempt.finished);
  return (
    <Page title={t("results-title", { title })}>
      <div class="results-page">
        <header>
          <h1 dir="auto">{title}</h1>
          <Link to={play ? resultsPath(summary.board) : boardPath(summary.board)} class="button slim">
            {t(play ? "results-back" : "results-to-board")}
          </Link>
          <p class="quiet">{factsOf(summary)}</p>
        </header>
        {mayLook ? <Results link={link} play={play} /> : <p class="card">{t("results-locked")}</p>}
        <ReportBoard link={link} />
      </div>
    </Page>
  );
}

function Results({ link, play }: { link: BoardLink; play?: PlayId }) {
  const { board } = link.summary;
  const lookUp = useLoad(() => boards.results(board));
  useEffect(() => {
    const refresh = () => document.hidden || lookUp.run();
    document.addEventListener("visibilitychange", refresh);
    // Only the owner's page polls. A whole class that did would keep the server reading every move.
    const ticks = link.own ? setInterval(refresh, REFRESH_MS) : undefined;
    return () => {
      document.removeEventListener("visibilitychange", refresh);
      clearInterval(ticks);
    };
  }, []);

  const failure = lookUp.error && <RetryForm action={lookUp} about="board" card />;
  if (!lookUp.result) return failure ?? <Loading message={t("list-loading")} />;
  const { squares, stuck } = lookUp.result;
  const rows = lookUp.result.rows.map(withPlayerName);
  const watched = rows.find((row) => row.play === play);
  if (watched) return <Watched link={link} row={watched} />;
  const others = rows
    .filter(({ own }) => !own)
    .map((row) => ({ ids: { board, play: row.play }, name: row.name }));
  return (
    <>
      {failure}
      <section class="card results-card">
        <div class="report-row">
          <h2>{t("results")}</h2>
          <ReportButton short kind="name" targets={others} />
        </div>
        {rows.length === 0 ? (
          <p>{t("results.none")}</p>
        ) : (
          <ResultsTable link={link} rows={rows} squares={squares} onChange={lookUp.run} />
        )}
        {rows.some(({ own }) => own) && <NamePrompt label={t("results-name")} onNamed={lookUp.run} />}
        {link.own && rows.length > 0 && (
          <a class="button" href={boards.csvPath(board)} download>
            {t("results.csv")}
          </a>
        )}
      </section>
      {stuck && <Stuck link={link} stuck={stuck} />}
    </>
  );
}

function Stuck({ link, stuck }: { link: BoardLink; stuck: StickingPoint }) {
  const labels = useCoverLabels(link);
  const { step, steps, clues, players, of, cells } = stuck;
  const names = formatList(cells.map((cell) => labels[cell]?.name ?? ""));
  const about = (
    <>
      <p>
        {t("stuck.step", { step, steps, clues, names })} {t("stuck.players", { players, of })}
      </p>
      <Cover link={link} lit={cells} />
    </>
  );
  return (
    <section class="card">
      <h2>{t("stuck")}</h2>
      {knowsBoard(link) ? (
        about
      ) : (
        <details>
          <summary>{t("stuck.spoiler")}</summary>
          <div class="stack">{about}</div>
        </details>
      )}
    </section>
  );
}

function Watched({ link, row }: { link: BoardLink; row: ResultRow }) {
  const [wanted, setWanted] = useState(knowsBoard(link));
  const members: Member[] = row.in_room
    ? []
    : [{ seat: 0, name: row.name, role: "player", muted: false, score: 0 }];
  return (
    <section class="card replay">
      <header>
        <h2>{t("results-replay", { name: row.name })}</h2>
      </header>
      {wanted ? (
        <ReplayLoader key={row.play} play={row.play} members={members} />
      ) : (
        <>
          <p>{t("spoiler.own")}</p>
          <button class="button" onClick={() => setWanted(true)}>
            {t("spoiler.show")}
          </button>
        </>
      )}
    </section>
  );
}
