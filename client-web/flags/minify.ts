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

/** svgo leaves the transform on a shape that has an id, so the id moves to a group around the shape. */
const unnamedStars: CustomPlugin = {
  name: "unnamed-stars",
  fn: () => ({
    element: {
      exit(node) {
        const { id, ...attributes } = node.attributes;
        if (id === undefined || !attributes.transform?.includes("scale(0.0000")) return;
        Object.assign(node, { name: "g", attributes: { id }, children: [{ ...node, attributes }] });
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
      unnamedStars,
      {
        name: "preset-default",
        params: {
          overrides: {
            // It would undo the groups above, and move a transform onto a nested <svg>, where renderers differ.
            collapseGroups: false,
            convertPathData: { floatPrecision: 3, transformPrecision: 12 },
            convertTransform: { floatPrecision: 5, transformPrecision: 12 },
          },
        },
      },
      sized,
    ],
  }).data;
}
