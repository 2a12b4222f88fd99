// Turns a flag's drawing into a small, anonymous picture that the content security policy allows.
import { optimize, type CustomPlugin, type XastElement } from "svgo";

const HEIGHT = 600;

/** Drops what does not draw: labels, editors' notes, and the styles that have no attribute to become. */
const bare: CustomPlugin = {
  name: "bare",
  fn: () => ({
    element: {
      enter(node, parent) {
        if (["title", "desc", "metadata", "style"].includes(node.name)) {
          parent.children = parent.children.filter((child) => child !== node);
        }
        node.attributes = Object.fromEntries(
          Object.entries(node.attributes).filter(([name]) => !/^(style|class|aria-.*|data-.*)$/.test(name)),
        );
      },
    },
  }),
};

function viewBox(root: XastElement): { width: number; height: number } {
  const [, , width, height] = (root.attributes.viewBox ?? "").split(/[ ,]+/).map(Number);
  if (!width || !height) throw new Error("A flag's drawing has no viewBox.");
  return { width, height };
}

/** An <img> takes its proportions from these before any style applies. */
const sized: CustomPlugin = {
  name: "sized",
  fn: () => ({
    element: {
      enter(node, parent) {
        if (parent.type !== "root") return;
        const { width, height } = viewBox(node);
        node.attributes.width = String(Number(((HEIGHT * width) / height).toFixed(2)));
        node.attributes.height = String(HEIGHT);
      },
    },
  }),
};

export function minify(svg: string): string {
  return optimize(svg, {
    plugins: [
      { name: "inlineStyles", params: { onlyMatchedOnce: false } },
      "convertStyleToAttrs",
      bare,
      // Some stars are drawn a million units wide and scaled down. Scaling the points themselves keeps them
      // from being rounded away, here or by a renderer.
      "convertShapeToPath",
      {
        name: "preset-default",
        params: {
          overrides: {
            convertPathData: { floatPrecision: 3, transformPrecision: 12 },
            convertTransform: { floatPrecision: 5, transformPrecision: 12 },
          },
        },
      },
      sized,
    ],
  }).data;
}
