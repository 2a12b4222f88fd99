// Adds too-old.js to the page with its words, as a file: the content security policy allows no inline script.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { MessageBundle } from "../src/i18n/message-bundle.ts";
import { MINIMUMS } from "./minimums.ts";

const LANGUAGES = new URL("../src/i18n/languages/", import.meta.url);

function wordsIn(language: string) {
  const source = readFileSync(new URL(`${language}/boot-error.ftl`, LANGUAGES), "utf8");
  const messages = new MessageBundle(language, [source]);
  const versions = Object.fromEntries(
    Object.entries(MINIMUMS).map(([browser, version]) => [browser, version.replace(/\.0$/, "")]),
  );
  return {
    title: messages.format("too-old.title"),
    needs: messages.format("too-old", versions),
    advice: messages.format("too-old.advice"),
  };
}

/** It is not bundled, because the bundler cannot write ES5. */
function script() {
  const words = readdirSync(LANGUAGES)
    .sort()
    .map((language) => [language, wordsIn(language)]);
  const code = readFileSync(new URL("too-old.js", import.meta.url), "utf8");
  const source = `${code}refuseIfTooOld(${JSON.stringify(Object.fromEntries(words))});\n`;
  const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
  return { source, fileName: `assets/too-old-${hash}.js` };
}

export const tooOldNotice: Plugin = {
  name: "too-old-notice",
  apply: "build",
  generateBundle() {
    this.emitFile({ type: "asset", ...script() });
  },
  // A plain script at the end of the body runs before any module.
  transformIndexHtml: (_, { path }) =>
    path === "/index.html"
      ? [{ tag: "script", attrs: { src: `/${script().fileName}` }, injectTo: "body" }]
      : [],
};
