// What every screen shares: the masthead, the connection banner and the window's title.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Banner } from "../connection/Banner";
import type { Game } from "../generated/wire";
import { t } from "../i18n/locale";
import { Link } from "../navigation/Link";
import { SectionIcon } from "../player/sections";
import { SettingsButton } from "../settings/SettingsButton";
import { Notice } from "../status/Notice";

interface Props {
  title?: string;
  /** Fit the window instead of scrolling, so that the board stays in view. */
  fitted?: boolean;
  /** Whose rules the masthead leads to. */
  game?: Game;
  /** Buttons for the end of the masthead, in place of the way to the account. */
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
        <Link to={game === "mystery" ? "/rules/mystery" : "/rules"}>{t("rules-title")}</Link>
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
      <Banner />
      <Notice />
      <main>{children}</main>
    </div>
  );
}

export function Waiting({ message }: { message: string }) {
  return (
    <Page>
      <Wait message={message} />
    </Page>
  );
}

export function Wait({ message }: { message: string }) {
  return (
    <p class="waiting" role="status">
      <span class="spinner" />
      {message}
    </p>
  );
}
