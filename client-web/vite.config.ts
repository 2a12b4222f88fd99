// Builds the client into dist/, and tells Vitest where the unit tests are.
import { readdirSync } from "node:fs";
import { defineConfig, type Plugin } from "vitest/config";
import { flagPictures } from "./flags/pictures.ts";

/** Lists the theme folders in dist/themes.json, which is all that the server knows of them. */
const themeList: Plugin = {
  name: "theme-list",
  generateBundle() {
    const entries = readdirSync(new URL("src/themes", import.meta.url), { withFileTypes: true });
    const ids = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
    this.emitFile({ type: "asset", fileName: "themes.json", source: JSON.stringify(ids.sort()) });
  },
};

export default defineConfig({
  plugins: [themeList, flagPictures],
  // The server's content security policy allows no font or script from a data: address.
  build: { assetsInlineLimit: 0 },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 60_000 },
});
