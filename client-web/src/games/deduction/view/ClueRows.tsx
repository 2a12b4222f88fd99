// The rows of the list of clues: one that this player can read, and one that is in someone else's hand.
import type { ComponentChildren } from "preact";
import type { Member } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { Avatar } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import type { HelpPhrases } from "../help/help-phrases";
import { Inspector } from "../help/Inspector";
import type { Suppositions } from "../help/notes";
import { clueKey, type ListedClue } from "../state/clue-list";
import type { Talk } from "../state/participants";
import type { HeldSquare, ShownSquare } from "../state/squares";
import { MarkedText } from "../wording/MarkedText";
import { TalkButton } from "./TalkButton";

interface Standing {
  /** Whether it is the chosen square's. */
  current: boolean;
  hinted: boolean;
  dimmed: boolean;
  /** Whether another player is pointing at it. */
  called: boolean;
}

interface Dim {
  pressed: boolean;
  toggle: () => void;
}

const attributesOf = ({ current, hinted, dimmed, called }: Standing) => ({
  "aria-current": current,
  "data-hinted": hinted || undefined,
  "data-dimmed": dimmed || undefined,
  "data-called": called || undefined,
});

interface VisibleProps {
  clue: ListedClue;
  from?: ShownSquare;
  /** Who has asked this player to share it. */
  asker?: Member;
  standing: Standing;
  newest: boolean;
  /** Whether it mentions the chosen square. */
  touching: boolean;
  picked: boolean;
  supposed: Suppositions;
  talk?: Talk;
  phrases: HelpPhrases;
  onPick: () => void;
  dim?: Dim;
}

export function VisibleClue(props: VisibleProps) {
  const { clue, from, asker, standing, newest, touching, picked, supposed, talk, phrases, onPick, dim } =
    props;
  return (
    <li
      class="clue"
      data-clue={clue.key}
      data-newest={newest || undefined}
      data-picked={picked || undefined}
      data-touching={touching || undefined}
      data-own={from?.holder && true}
      {...attributesOf(standing)}
    >
      <button class="clue-text" aria-expanded={picked} onClick={onPick}>
        <ClueSource square={from}>{standing.hinted && <Icon name="hint" />}</ClueSource>
        {standing.hinted && <span class="unseen">{t("clue-hinted")} </span>}
        {from?.holder && (
          <span class={asker ? "clue-asked" : "unseen"}>
            {asker ? t("clue-asked", { player: asker.name }) : t("clue-own")}{" "}
          </span>
        )}
        <span class="clue-words" lang={phrases.writer.language}>
          <MarkedText text={phrases.writer.clue(clue.says, clue.from)} />
        </span>
        {from?.sharedBy && (
          <span class="clue-shared" title={t("clue-shared", { player: from.sharedBy.name })}>
            <Avatar member={from.sharedBy} />
            <span class="unseen"> {t("clue-shared", { player: from.sharedBy.name })}</span>
          </span>
        )}
      </button>
      {from && (from.holder || picked) && <TalkButton square={from} talk={talk} ofClue />}
      {dim && <DimButton {...dim} />}
      {picked && <Inspector clue={clue} supposed={supposed} phrases={phrases} />}
    </li>
  );
}

interface HeldProps {
  square: HeldSquare;
  standing: Standing;
  talk?: Talk;
  dim: Dim;
  onAsk: () => void;
}

export function HeldClue({ square, standing, talk, dim, onAsk }: HeldProps) {
  return (
    <li class="clue held" data-clue={clueKey({ cell: square.cell })} {...attributesOf(standing)}>
      <div class="clue-text">
        <ClueSource square={square}>{standing.hinted && <Icon name="hint" />}</ClueSource>
        {standing.hinted && <span class="unseen">{t("clue-hinted")} </span>}
        <span class="held-by">{t("held-by", { player: square.holder.name })}</span>
      </div>
      <TalkButton square={square} talk={talk} ofClue onAsk={onAsk} />
      <DimButton {...dim} />
    </li>
  );
}

/** Who speaks. An opening clue has no square. */
export function ClueSource({ square, children }: { square?: ShownSquare; children?: ComponentChildren }) {
  return (
    <>
      <span class="clue-source">
        <b dir="auto">{square?.name ?? t("clue-opening")}</b>
        {square && ` ${square.coordinate}`}
        {children}
      </span>{" "}
    </>
  );
}

function DimButton({ pressed, toggle }: Dim) {
  return (
    <button
      class="clue-dim"
      aria-label={t("clue-dim")}
      title={t("clue-dim")}
      aria-pressed={pressed}
      onClick={toggle}
    >
      <Icon name="dim" />
    </button>
  );
}
