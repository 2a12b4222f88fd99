// The button that reports a board that someone else made or sent.
import { boards } from "../../../api/boards";
import { causeOf } from "../../../api/errors";
import type { BoardLink, LinkId } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { ReportButton } from "../../../reporting/ReportButton";
import { useTheme } from "../../../themes/current";
import { storyOf } from "../../../themes/labels";
import { useLoad } from "../../../ui/action";

export function ReportBoard({ link }: { link: BoardLink }) {
  const { summary, own, sharer } = link;
  const { title } = storyOf(useTheme(), { ...link, label_seed: summary.label_seed });
  // A board that was only passed on has no words of its sender's but their name.
  if (own || !(summary.made || sharer)) return null;
  const note = sharer ? t("report-board.from", { name: sharer }) : undefined;
  return <ReportButton kind="board" targets={[{ ids: { board: summary.board }, name: title, note }]} />;
}

/** For a play's result, which knows only the link's id. */
export function ReportPlayedBoard({ board }: { board: LinkId }) {
  const { result, error, run } = useLoad(() => boards.link(board));
  if (result) return <ReportBoard link={result} />;
  if (!error || causeOf(error) === "not_found") return null;
  return (
    <button class="report-button" onClick={run}>
      {t("report-board.again")}
    </button>
  );
}
