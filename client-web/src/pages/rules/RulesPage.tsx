// How to play, and the exact meaning of each term that a clue can use.
import { capitalised } from "../../games/deduction/wording/marks";
import { t } from "../../i18n/locale";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { Page } from "../../shell/Page";
import { useTheme } from "../../themes/current";
import { Link } from "../../ui/Link";
import { RulesTabs } from "./RulesTabs";

const STEPS = ["read", "answer", "prove", "suppose"];

/** Each drawing is four rows of four: `#` is a square that the term means, `o` one that it names. */
const DRAWN_TERMS = {
  neighbours: "###. #o#. ###. ....",
  adjacent: ".#.. #o#. .#.. ....",
  between: ".... o##o .... ....",
  row: ".... #### .... ....",
  column: "..#. ..#. ..#. ..#.",
  edge: "#### #..# #..# ####",
  corners: "#..# .... .... #..#",
  interior: ".... .##. .##. ....",
  connected: "##.. .#.. .### ...#",
  steps: "#.#. .o.# #.#. .#..",
};
/** Terms whose text is that of the clues' own glossary. */
const CLUE_TERMS = {
  side: ".#.. .#.. .o.. ....",
  beside: ".... .#.. .o.. ....",
  states: undefined,
  speaker: undefined,
};
const OTHER_TERMS = ["tag", "amounts", "more", "most", "as-many", "parity", "both"];

export function RulesPage() {
  const { words } = useTheme();
  const gender = words.has("square.gender") ? words.format("square.gender") : "neuter";
  const theme = {
    gender,
    square: words.format("square", { number: "one" }),
    squares: words.format("square", { number: "other" }),
    tagged: words.format("tag-1", { number: "other" }),
    tag: words.format("tag-1.label"),
    first: words.format("state-0", { gender, number: "one" }),
    second: words.format("state-1", { gender, number: "one" }),
    firstKey: words.format("state-0.key").toUpperCase(),
    secondKey: words.format("state-1.key").toUpperCase(),
  };
  const plurals = {
    squares: theme.squares,
    first: words.format("state-0", { gender, number: "other" }),
    second: words.format("state-1", { gender, number: "other" }),
    "first-noun": words.format("state-0-noun", { number: "other" }),
    "second-noun": words.format("state-1-noun", { number: "other" }),
  };
  const term = (id: string, drawing?: string) => (
    <Term title={t(`term-${id}.title`, theme)} text={t(`term-${id}`, theme)} drawing={drawing} />
  );
  const clueTerm = (id: string, drawing?: string) => (
    <Term
      title={capitalised(words.format(`term-${id}`, plurals))}
      text={words.format(`term-${id}.definition`, plurals)}
      drawing={drawing}
    />
  );
  return (
    <Page title={t("rules-title")}>
      <article class="rules">
        <RulesTabs current="deduction" />
        <h1>{t("rules-title")}</h1>
        <p>{words.format("story")}</p>
        <ol class="steps">
          {STEPS.map((step) => (
            <li>
              <b>{t(`rules-${step}.title`)}</b> {t(`rules-${step}`, theme)}
            </li>
          ))}
        </ol>
        <Link to="/tutorial" class="button">
          {t("rules-tutorial")}
        </Link>
        <h2>{t("rules-terms")}</h2>
        <ul class="terms">
          {Object.entries(DRAWN_TERMS).map(([id, drawing]) => term(id, drawing))}
          {Object.entries(CLUE_TERMS).map(([id, drawing]) => clueTerm(id, drawing))}
          {OTHER_TERMS.map((id) => term(id))}
        </ul>
        <h2>{t("rules-keys.title")}</h2>
        <p>{t("rules-keys", theme)}</p>
        <FeatureGate name="puzzles">
          <Link to="/daily" class="button primary">
            {t("front-daily")}
          </Link>
        </FeatureGate>
      </article>
    </Page>
  );
}

function Term({ title, text, drawing }: { title: string; text: string; drawing: string | undefined }) {
  return (
    <li class="card">
      {drawing && <Drawing squares={drawing} />}
      <div>
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
    </li>
  );
}

function Drawing({ squares }: { squares: string }) {
  return (
    <div class="drawing" aria-hidden="true">
      {Array.from(squares.replaceAll(" ", ""), (square) => (
        <i data-square={square} />
      ))}
    </div>
  );
}
