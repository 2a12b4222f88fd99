// Words Mystery's hints and the feedback on a guess.
import type { Color, Feedback, FlagHint, Pattern } from "../../generated/wire";
import { firstMessage, formatList, t } from "../../i18n/locale";
import { countryName } from "./country-names";

export const colorName = (color: Color) => t(`flag-color.${color}`);

const listed = (colors: readonly Color[]) => formatList(colors.map(colorName));

export function wordHint(hint: FlagHint): string {
  switch (hint.type) {
    case "colors":
      return t("flag-colors", { colors: listed(hint.colors), count: hint.colors.length });
    case "colorCount":
    case "bandCount":
    case "starCount":
      return t(`flag-${hint.type}`, { count: hint.count });
    case "dominant":
    case "hoistColor":
    case "starColor":
      return t(`flag-${hint.type}`, { color: colorName(hint.color) });
    case "outerBand":
      return t("flag-outerBand", { color: colorName(hint.color) });
    case "bandOrder":
      return t(`flag-bandOrder.${directionOf(hint)}`, { colors: listed(hint.colors) });
    case "absent":
      return t(`flag-absent.${hint.feature}`);
    case "shade":
      return t(`flag-shade.${hint.shade}`);
    case "proportion":
      return t("flag-proportion", { height: hint.height, width: hint.width });
    case "subregion":
      return t("flag-subregion", { subregion: t(`m49-${hint.subregion}`) });
    case "setting":
      return t(`flag-setting.${hint.setting}`);
    case "neighbor":
      return t("flag-neighbor", { country: countryName(hint.neighbor) });
    default:
      return t(firstMessage(`flag-has.${hint.type}`) ?? "upgrade-unknown");
  }
}

const directionOf = ({ vertical }: { vertical: boolean }) => (vertical ? "vertical" : "horizontal");

const patternTrait = (same: boolean) => (pattern: Pattern) => ({
  trait: "pattern",
  name: t(`flag-pattern.${pattern}`),
  same,
});

/** The traits that a guess is compared by, apart from colours. */
export const traitsOf = (guess: Feedback) => [
  ...guess.shared_patterns.map(patternTrait(true)),
  ...guess.other_patterns.map(patternTrait(false)),
  { trait: "region", name: t(`m49-${guess.region}`), same: guess.same_region },
  { trait: "subregion", name: t(`m49-${guess.subregion}`), same: guess.same_subregion },
];

export function wordFeedback(guess: Feedback): string {
  const { shared_colors: shared, other_colors: other, similarity } = guess;
  return [
    t("feedback-similarity.sentence", { similarity }),
    shared.length > 0 && t("feedback-colors.shared", { colors: listed(shared) }),
    other.length > 0 && t("feedback-colors.other", { colors: listed(other) }),
    ...traitsOf(guess).map(({ trait, name, same }) =>
      t(`feedback-${trait}.${same ? "same" : "other"}`, { name }),
    ),
  ]
    .filter(Boolean)
    .join(" ");
}
