// The flag pictures that the client serves, and the Vite plugin that writes them to dist/flags/.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import type { Plugin } from "vite";
import { credits, drawing } from "./drawings.ts";
import { engineData, readTable } from "./table.ts";

const CACHE = new URL("../node_modules/.cache/flags/", import.meta.url);
/** What decides a picture besides its drawing. */
const RECIPE = ["minify.ts", "../node_modules/svgo/package.json"]
  .map((path) => readFileSync(new URL(path, import.meta.url), "utf8"))
  .join();

/** Minifying takes longer than all the rest of a build, so its results are kept. */
async function minified(svg: string): Promise<string> {
  const file = new URL(createHash("sha256").update(RECIPE).update(svg).digest("hex"), CACHE);
  if (!existsSync(file)) {
    const { minify } = await import("./minify.ts");
    // Renamed into place, so that a build and a test running together never read half a file.
    const draft = new URL(`${file.href}.${crypto.randomUUID()}`);
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, minify(svg));
    renameSync(draft, file);
  }
  return readFileSync(file, "utf8");
}

/** The SVG of every country of the game, by upper-case code. */
export async function pictures(): Promise<Map<string, string>> {
  const all = new Map<string, string>();
  for (const { code } of readTable(engineData("countries.tsv"), ["code"])) {
    all.set(code, await minified(drawing(code.toLowerCase())));
  }
  return all;
}

export const flagPictures: Plugin = {
  name: "flag-pictures",
  async generateBundle() {
    for (const [code, source] of await pictures()) {
      this.emitFile({ type: "asset", fileName: `flags/${code.toLowerCase()}.svg`, source });
    }
    this.emitFile({ type: "asset", fileName: "flags/credits.txt", source: credits() });
  },
};
