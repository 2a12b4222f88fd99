// Draws the app's icons and the preview of its links, as PNG, since neither launchers nor chat apps take SVG.
import { Resvg } from "@resvg/resvg-js";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");

/** With no fonts, the bytes are the same on every machine. */
const png = (svg: string, width: number, background?: string) =>
  new Resvg(svg, { fitTo: { mode: "width", value: width }, background, font: { loadSystemFonts: false } })
    .render()
    .asPng();

const ICON_GROUND = "#1f4a43";

export const appPictures: Plugin = {
  name: "app-pictures",
  generateBundle() {
    const icon = read("../public/icon.svg");
    // A launcher may cut away all but a circle of four fifths of the width.
    const padded = icon.replace('viewBox="0 0 32 32"', 'viewBox="-4 -4 40 40"');
    const pictures = {
      "icon-192.png": png(icon, 192),
      "icon-512.png": png(icon, 512),
      "icon-maskable.png": png(padded, 512, ICON_GROUND),
      "apple-touch-icon.png": png(icon, 180, ICON_GROUND),
      "preview.png": png(read("preview.svg"), 1200),
    };
    for (const [fileName, source] of Object.entries(pictures))
      this.emitFile({ type: "asset", fileName, source });
  },
};
