// Fetches a link for one of its pages, and shows that page in the board's theme.
import "./boards.css";
import type { ComponentChildren } from "preact";
import { boards } from "../../api/boards";
import { describeError } from "../../api/errors";
import { loadPlayer } from "../../api/player";
import type { BoardLink, LinkId } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { LoadingPage } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { Themed } from "../../shell/Themed";
import { useLoad } from "../../ui/action";

export interface LinkProps {
  link: BoardLink;
  /** Fetches the link again, after a change to it. */
  reload: () => void;
}

export function LinkLoader({
  id,
  children,
}: {
  id: LinkId;
  children: (props: LinkProps) => ComponentChildren;
}) {
  const { result, error, run } = useLoad(() => Promise.all([boards.link(id), loadPlayer()]));
  if (error) return <Problem about="board" {...describeError(error)} />;
  if (!result) return <LoadingPage message={t("play-loading")} />;
  const [link] = result;
  return (
    <Themed theme={link.summary.theme} states={link.states}>
      {children({ link, reload: () => run() })}
    </Themed>
  );
}
