// The boards that a player has shared or made, and the ways to another.
import "./boards.css";
import { boards } from "../../api/boards";
import { player, reloadPlayer } from "../../api/player";
import { isOff } from "../../api/status";
import { boardPath, navigate, studioPath } from "../../browser/route";
import { factsOf, useTitles } from "../../games/deduction/links/title";
import { BoardForm } from "../../games/deduction/view/BoardForm";
import type { LinkSummary, OwnBoards } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { RetryForm } from "../../shell/controls/RetryForm";
import { Page } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { useLoad } from "../../ui/action";
import { Link } from "../../ui/Link";
import { Loading } from "../../ui/Loading";
import { hasDraft } from "./draft-storage";

async function fetchOwn(): Promise<OwnBoards> {
  await reloadPlayer();
  return player.value ? boards.own() : { boards: [], limit: 0 };
}

export function MyBoardsPage() {
  if (isOff("shared_boards")) return <Problem about="board" cause="switched_off" />;
  return (
    <Page title={t("my-boards")}>
      <div class="my-boards">
        <h1>{t("my-boards")}</h1>
        <List />
        <div class="stack">
          <section class="card">
            <h2>{t("studio-title")}</h2>
            <p class="quiet">{t("studio-about")}</p>
            <Link to={studioPath()} class="button primary">
              {t(hasDraft() ? "boards-draft" : "studio-open")}
            </Link>
          </section>
          <section class="card">
            <h2>{t("boards-new")}</h2>
            <p class="quiet">{t("boards-new.about")}</p>
            <BoardForm
              name="board-to-send"
              label={t("boards-new.make")}
              about="board"
              start={boards.create}
              started={(board) => navigate(boardPath(board))}
            />
          </section>
        </div>
      </div>
    </Page>
  );
}

function List() {
  const lookUp = useLoad(fetchOwn);
  const own = lookUp.result;
  const titleOf = useTitles(own?.boards);
  if (lookUp.error) {
    return <RetryForm action={lookUp} card />;
  }
  if (!own) return <Loading message={t("list-loading")} />;
  if (own.boards.length === 0) return <p class="card">{t("boards-none")}</p>;
  return (
    <section class="card">
      <ul class="board-list">
        {own.boards.map((one) => (
          <li key={one.board}>
            <Link to={boardPath(one.board)}>
              <b dir="auto">{titleOf(one)}</b>
              <small>{describe(one)}</small>
            </Link>
          </li>
        ))}
      </ul>
      <p class="quiet">
        {t("boards-kept", { count: own.boards.length, limit: own.limit })}{" "}
        {!player.value?.email && <Link to="/account">{t("boards-kept.guest")}</Link>}
      </p>
    </section>
  );
}

function describe(one: LinkSummary): string {
  const facts = [
    t(one.made ? "boards-made" : "boards-shared", { day: new Date(one.created_at) }),
    factsOf(one),
    t("link-players", { count: one.players }),
    one.closed && t("boards-closed"),
  ];
  return facts.filter(Boolean).join(" · ");
}
