// The layout of every page: the masthead, the connection banner, the notice,
// the way back to a game in progress, and the window's title.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/locale";
import { Loading } from "../ui/Loading";
import { ConnectionBanner } from "./ConnectionBanner";
import { Masthead } from "./Masthead";
import { Notice } from "./Notice";
import { WayBack } from "./WayBack";

interface Props {
  title?: string;
  /** Fit the window instead of scrolling, so that the board stays in view. */
  fitted?: boolean;
  /** The game that the page is about. The masthead links to its rules, and opens the settings in a dialog. */
  game?: { rulesPath: string };
  /** Buttons for the end of the masthead, in place of the link to the account. */
  tools?: ComponentChildren;
  /** Whether a game is in play here, or may be about to be. By default, a fitted page has one. */
  playing?: boolean;
  children: ComponentChildren;
}

export function Page({ title, fitted, game, tools, playing = !!fitted, children }: Props) {
  useEffect(() => {
    document.title = title ? t("window-title", { title }) : t("product");
  }, [title]);
  return (
    <div class={fitted ? "page fitted" : "page"}>
      <Masthead rulesPath={game?.rulesPath ?? "/rules"} inGame={!!fitted || !!game} tools={tools} />
      <ConnectionBanner />
      <Notice />
      <WayBack playing={playing} />
      <main>{children}</main>
    </div>
  );
}

export function LoadingPage({ message }: { message: string }) {
  return (
    <Page playing>
      <Loading message={message} />
    </Page>
  );
}
