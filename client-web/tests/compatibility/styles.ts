// Finds what a style sheet uses that the oldest browsers lack.
import { parse, walk, type CssNode, type WalkContext } from "css-tree";
import { isTooNew } from "./support";

const FUNCTION_FAMILIES = [
  "color",
  "gradient",
  "image",
  "basic-shape",
  "easing-function",
  "filter-function",
  "transform-function",
];
const VIEWPORT_UNITS = { d: "dynamic", l: "large", s: "small" };
/** Properties that took a second value later than their first, and the data's name for that. */
const SEVERAL_VALUES: Record<string, string> = {
  display: "multi-keyword_values",
  "text-decoration": "includes_thickness",
  "white-space": "shorthand_values",
};
const MEDIA = "css.at-rules.media";

function featuresOf(node: CssNode, { atrule, atrulePrelude, declaration }: WalkContext): string[] {
  const inMediaQuery = !!atrulePrelude && atrule?.name === "media";
  const asValue = (name: string) => (declaration ? [`css.properties.${declaration.property}.${name}`] : []);
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return inMediaQuery ? [`${MEDIA}.${node.name.replace(/^(min|max)-/, "")}`] : [];
    case "FeatureRange":
      return inMediaQuery ? [`${MEDIA}.range_syntax`] : [];
    case "FeatureFunction":
      return node.feature === "style" ? ["css.at-rules.container.style_queries_for_custom_properties"] : [];
    case "Condition":
      // `not (…)` came with `or`, in level 4. The data has no entry of its own for it.
      return inMediaQuery && node.children.some((part) => part.type === "Identifier" && part.name !== "and")
        ? [`${MEDIA}.or_syntax`]
        : [];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration":
      return [
        atrule?.name === "font-face"
          ? `css.at-rules.font-face.${node.property}`
          : `css.properties.${node.property}`,
      ];
    case "Value":
      return node.children.size > 1 ? asValue(SEVERAL_VALUES[declaration?.property ?? ""] ?? "") : [];
    case "Operator":
      return node.value.trim() === "/" ? asValue("alt_text") : [];
    case "Identifier":
      return [...asValue(node.name), `css.types.global_keywords.${node.name}`];
    case "Function": {
      const isRelativeColour =
        node.children.first?.type === "Identifier" && node.children.first.name === "from";
      return [
        ...asValue(node.name),
        `css.types.${node.name}`,
        ...FUNCTION_FAMILIES.map((family) => `css.types.${family}.${node.name}`),
        ...(isRelativeColour ? [`css.types.color.${node.name}.relative_syntax`] : []),
      ];
    }
    case "Dimension": {
      const size = /^([dls])v/.exec(node.unit)?.[1] as keyof typeof VIEWPORT_UNITS | undefined;
      return [`css.types.length.${size ? `viewport_percentage_units_${VIEWPORT_UNITS[size]}` : node.unit}`];
    }
    default:
      return [];
  }
}

/** A property with a vendor's prefix, or one that the block repeats with a prefix for older browsers. */
function isPrefixed(feature: string, { block }: WalkContext): boolean {
  const [, kind, property = ""] = feature.split(".");
  // The prefixed shorthand takes no thickness either.
  if (property === "text-decoration") return false;
  const repeats = (other: CssNode) =>
    other.type === "Declaration" && other.property === `-webkit-${property}`;
  return kind === "properties" && (property.startsWith("-") || !!block?.children.some(repeats));
}

/** Whatever is inside `@supports` is taken to be guarded by it. */
export function tooNewInStyles(css: string): string[] {
  const found = new Set<string>();
  const sheet = parse(css, {
    parseCustomProperty: true,
    onParseError: ({ formattedMessage }) => found.add(formattedMessage),
  });
  walk(sheet, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    for (const feature of featuresOf(node, this))
      if (isTooNew(feature) && !isPrefixed(feature, this)) found.add(feature);
  });
  return [...found];
}
