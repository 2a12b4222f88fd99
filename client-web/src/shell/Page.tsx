// The layout of every page: the masthead, the connection banner, the notice and the window's title.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/locale";
import { Link } from "../ui/Link";
import { Loading } from "../ui/Loading";
import { ConnectionBanner } from "./ConnectionBanner";
import { Notice } from "./Notice";
import { SectionIcon } from "./sections";
import { SettingsButton } from "./settings/SettingsButton";

interface Props {
  title?: string;
  /** Fit the window instead of scrolling, so that the board stays in view. */
  fitted?: boolean;
  /** The game that the page is about. The masthead links to its rules, and opens the settings in a dialog. */
  game?: { rulesPath: string };
  /** Buttons for the end of the masthead, in place of the link to the account. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, fitted, game, tools, children }: Props) {
  useEffect(() => {
    document.title = title ? t("window-title", { title }) : t("product");
  }, [title]);
  return (
    <div class={fitted ? "page fitted" : "page"}>
      <header class="masthead">
        <Link to="/" class="wordmark">
          <img src="/icon.svg" alt="" width="24" height="24" />
          {t("product")}
        </Link>
        <Link to={game?.rulesPath ?? "/rules"}>{t("rules-title")}</Link>
        <SettingsButton inPlace={!!fitted || !!game} />
        {tools ?? (
          <Link
            to="/account"
            class="to-account"
            aria-label={t("section-account")}
            title={t("section-account")}
          >
            <SectionIcon section="account" />
          </Link>
        )}
      </header>
      <ConnectionBanner />
      <Notice />
      <main>{children}</main>
    </div>
  );
}

export function LoadingPage({ message }: { message: string }) {
  return (
    <Page>
      <Loading message={message} />
    </Page>
  );
}
