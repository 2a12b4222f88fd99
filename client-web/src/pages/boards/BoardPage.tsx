// The page that a board's link opens: what the board is, who will see one's result, and the way in.
import { isOff } from "../../api/status";
import { navigate } from "../../browser/route";
import { Cover } from "../../games/deduction/links/Cover";
import { LinkField } from "../../games/deduction/links/LinkField";
import { boardSource, pastedLink } from "../../games/deduction/links/next-board";
import { ReportBoard } from "../../games/deduction/links/ReportBoard";
import { factsOf } from "../../games/deduction/links/title";
import type { BoardLink, LinkId } from "../../generated/wire";
import { currentLanguage, languageName, t } from "../../i18n/locale";
import { Page } from "../../shell/Page";
import { useTheme } from "../../themes/current";
import { storyOf } from "../../themes/labels";
import { LinkLoader, type LinkProps } from "./LinkLoader";
import { MakerTools, OwnerTools } from "./OwnerTools";
import { PlayForm } from "./PlayForm";

export function BoardPage({ id }: { id: LinkId }) {
  return <LinkLoader id={id}>{(props) => <Loaded {...props} />}</LinkLoader>;
}

function Loaded({ link, reload }: LinkProps) {
  const { summary, own, sharer } = link;
  const theme = useTheme();
  const { title, story } = storyOf(theme, { ...link, label_seed: summary.label_seed });
  const { language } = theme.words;
  const facts = [
    factsOf(summary),
    summary.players > 0 && t("link-players", { count: summary.players }),
    language !== currentLanguage() &&
      t("link-language", {
        language: languageName(language),
      }),
  ];
  const from = sharer ? t("link-from", { name: sharer }) : t("link-from.someone");
  return (
    <Page title={title}>
      <div class="board-page">
        <div class="stack">
          <section class="card">
            <header>
              <p class="quiet">{own ? t("link-from.you") : from}</p>
              <h1 dir="auto">{title}</h1>
              <p class="quiet">{facts.filter(Boolean).join(" · ")}</p>
            </header>
            {own && <LinkField link={link} />}
            {!own && story && (
              <p class="story" dir="auto">
                {story}
              </p>
            )}
            <PlayForm link={link} />
            {own && summary.made && <MakerTools link={link} reload={reload} />}
            <PlayTogether link={link} />
            <ReportBoard link={link} />
          </section>
          {own && <OwnerTools link={link} reload={reload} />}
        </div>
        <Cover link={link} />
      </div>
    </Page>
  );
}

function PlayTogether({ link: { summary, own } }: { link: BoardLink }) {
  if (isOff("rooms") || (summary.closed && !own)) return null;
  function open() {
    boardSource.value = "link";
    pastedLink.value = summary.board;
    navigate("/new-room");
  }
  return (
    <button class="button" onClick={open}>
      {t("link-together")}
    </button>
  );
}
