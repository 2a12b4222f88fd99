// Makes the link to a finished play's board, and shows it.
import { boards } from "../../../api/boards";
import { boardPath } from "../../../browser/route";
import type { PlayId } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { RetryForm } from "../../../shell/controls/RetryForm";
import { useLoad } from "../../../ui/action";
import { Link } from "../../../ui/Link";
import { Loading } from "../../../ui/Loading";
import { LinkField } from "./LinkField";

export function NewLink({ play }: { play: PlayId }) {
  const made = useLoad(async () => boards.link(await boards.create({ play })));
  const link = made.result;
  if (link) {
    return (
      <>
        <p class="quiet">{t(link.own ? "link-challenge" : "link-makers")}</p>
        <LinkField link={link} />
        <Link to={boardPath(link.summary.board)}>{t("link-open")}</Link>
      </>
    );
  }
  if (!made.error) return <Loading message={t("link-making")} />;
  return <RetryForm action={made} about="board" />;
}
