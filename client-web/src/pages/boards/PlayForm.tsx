// The way from a link into its board, after what a player should know before their clock starts.
import { useEffect } from "preact/hooks";
import { start } from "../../api/client";
import { causeOf } from "../../api/errors";
import { ensureName, player } from "../../api/player";
import { isOff } from "../../api/status";
import { navigate, playPath, resultsPath } from "../../browser/route";
import { useSessionSignal } from "../../browser/session-state";
import { loadEngine } from "../../games/deduction/state/engine";
import type { BoardLink, Origin, Start } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { useAction } from "../../ui/action";
import { Link } from "../../ui/Link";
import { lastOpen } from "./closing";

function startOf({ kind, day }: Extract<Origin, { day: string }>): Start {
  if (kind === "weekly") return { mode: "weekly", day };
  // By its day where that is allowed, so that a page left open past midnight starts no other board.
  return isOff("archive") ? { mode: "daily" } : { mode: "archive", day };
}

async function enter(
  { summary: { board, closed }, edition, attempt }: BoardLink,
  name: string,
): Promise<string> {
  // The download must not be on the player's clock.
  await Promise.all([loadEngine(), name.trim() && ensureName(name)]);
  // Begun as its edition, the one play is ranked as well. Begun by the link, it would not be.
  if (edition && "day" in edition && !attempt && !closed) await start(startOf(edition));
  const { play = "" } = await start({ mode: "shared", board });
  return attempt?.finished && !attempt.entered ? resultsPath(board) : playPath(play, board);
}

export function PlayForm({ link }: { link: BoardLink }) {
  const { summary, own, attempt, edition } = link;
  const name = useSessionSignal<string>("name.typed", "");
  const asksName = !player.value?.named && !own;
  const action = useAction(() => enter(link, asksName ? name.value : ""), navigate);
  useEffect(() => void loadEngine().catch(() => undefined), []);

  const results = (
    <Link to={resultsPath(summary.board)} class={own ? "button" : "button primary"}>
      {t("see-results")}
    </Link>
  );
  if (attempt?.entered && attempt.finished) {
    return (
      <div class={attempt.in_room ? "stack" : "pair"}>
        {results}
        {!attempt.in_room && (
          <Link to={playPath(attempt.play, summary.board)} class="button">
            {t("link-play.see")}
          </Link>
        )}
      </div>
    );
  }
  const day = lastOpen(summary);
  if (day && summary.closed && !attempt?.entered) {
    return (
      <>
        <p class="remark">{t("link-closed", { day })}</p>
        {own && results}
      </>
    );
  }

  const notes = [
    !own && !attempt?.entered && t("link-notice"),
    attempt && !attempt.entered && t("link-notice.earlier"),
    edition &&
      !attempt &&
      !link.seen_before &&
      t(`link-notice.${edition.kind === "weekly" ? "weekly" : "daily"}`),
    link.seen_before && !own && t("link-notice.seen"),
    day && !summary.closed && t("link-closes", { day }),
  ].filter(Boolean);
  const fresh = own ? "link-play.own" : "link-play";
  const begun = attempt?.finished ? "link-play.enter" : "link-play.continue";
  const about = causeOf(action.error) === "bad_request" ? "name" : "board";
  return (
    <form class="stack" onSubmit={action.run}>
      {notes.length > 0 && <p class="remark">{notes.join(" ")}</p>}
      {asksName && (
        <label class="field">
          {t("link-name")}
          <input
            autocomplete="nickname"
            value={name.value}
            onInput={(event) => (name.value = event.currentTarget.value)}
          />
        </label>
      )}
      <SubmitButton action={action} about={about} label={t(attempt ? begun : fresh)} primary={!own} />
      {own && results}
    </form>
  );
}
