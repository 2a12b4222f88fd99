// Builds the client and the console into dist/, serves them for development, and tells Vitest where the
// unit tests are.
import mediaMinMax from "@csstools/postcss-media-minmax";
import { readdirSync } from "node:fs";
import { defineConfig, type Plugin } from "vitest/config";
import { BUILD_TARGETS } from "./compatibility/minimums.ts";
import { tooOldNotice } from "./compatibility/plugin.ts";
import { flagPictures } from "./flags/pictures.ts";
import { avatarPictures } from "./pictures/avatars.ts";
import { appPictures } from "./pictures/plugin.ts";

/** Lists the theme folders in dist/themes.json, which is all that the server knows of them. */
const themeList: Plugin = {
  name: "theme-list",
  generateBundle() {
    const entries = readdirSync(new URL("src/themes", import.meta.url), { withFileTypes: true });
    const ids = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
    this.emitFile({ type: "asset", fileName: "themes.json", source: JSON.stringify(ids.sort()) });
  },
};

/**
 * The running `hunchless serve` behind `npm run dev`. The browser's Host header is passed on unchanged, so it
 * matches the Origin header and the server's cross-site check works as it does in production.
 */
const backend = { target: process.env.HUNCHLESS_BACKEND ?? "http://127.0.0.1:8080", changeOrigin: false };

export default defineConfig({
  plugins: [themeList, flagPictures, avatarPictures, appPictures, tooOldNotice].map((plugin) => ({
    ...plugin,
    applyToEnvironment: ({ name }) => name !== "console",
  })),
  // The console is bundled apart, or the code that it shares would reach players as more, smaller files.
  builder: {},
  environments: {
    // What every page needs is one file, which compresses better and keeps its styles in their order.
    client: {
      build: {
        // The console bundles no package that players do not get. Texts that this misses are in public/.
        license: { fileName: "licences.md" },
        rolldownOptions: { output: { codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] } } },
      },
    },
    console: {
      consumer: "client",
      build: { emptyOutDir: false, copyPublicDir: false, rolldownOptions: { input: "console.html" } },
    },
  },
  // Vite would lower `(width < 50rem)` to `not (min-width: 50rem)`, which Safari before 16.4 cannot read either.
  css: { postcss: { plugins: [mediaMinMax()] } },
  build: {
    target: BUILD_TARGETS,
    // The server's content security policy allows no font or script from a data: address.
    assetsInlineLimit: 0,
  },
  // Only a build draws the flags, the avatars and the PNG icons, so they come from the server too.
  server: {
    proxy: { "/api/": { ...backend, ws: true }, "^/(flags|avatars)/": backend, "^/[^/]+\\.png$": backend },
  },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 60_000 },
});
