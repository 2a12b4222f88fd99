// The layout of the account, history, rankings and leagues pages, which waits until the player is known.
import "./player.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { describeError } from "../../api/errors";
import { reloadPlayer } from "../../api/player";
import { t } from "../../i18n/locale";
import { Page } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { SectionIcon, SECTIONS, type Section } from "../../shell/sections";
import { useLoad } from "../../ui/action";
import { Link } from "../../ui/Link";
import { Loading } from "../../ui/Loading";

interface Props {
  section: Section;
  /** The window's title, where the section's name would not tell this page from another. */
  title?: string;
  children: ComponentChildren;
}

export function PlayerPage({ section, title, children }: Props) {
  const asked = useSignal(false);
  // Always ask the server: the session may have been ended from another device,
  // with no socket here to say so.
  const lookUp = useLoad(reloadPlayer, () => (asked.value = true));

  if (lookUp.error) return <Problem about="page" {...describeError(lookUp.error)} />;
  return (
    <Page title={title ?? t(`section-${section}`)}>
      <div class="player-page">
        <nav class="section-tabs" aria-label={t("sections")}>
          {SECTIONS.map((other) => (
            <Link to={`/${other}`} aria-current={other === section ? "page" : undefined}>
              <SectionIcon section={other} />
              {t(`section-${other}`)}
            </Link>
          ))}
        </nav>
        <h1>{t(`section-${section}`)}</h1>
        {asked.value ? children : <Loading message={t("connection-connecting")} />}
      </div>
    </Page>
  );
}
