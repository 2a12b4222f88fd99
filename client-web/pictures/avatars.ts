// Cuts each avatar from a theme's art as a small file of its own, so that a room need not fetch every theme.
import { readFileSync } from "node:fs";
import { optimize, type Config } from "svgo";
import type { Plugin } from "vite";
import { avatarPath, AVATARS, type AvatarName } from "../src/ui/avatars.ts";

/** A drawing is 120 by 90. The avatar is the square of that `side` around `x` and `y`. */
type Cut = [theme: string, tag: number, pose: number, scheme: number, x: number, y: number, side: number];

const CUTS: Record<AvatarName, Cut> = {
  owl: ["farm", 7, 0, 2, 60, 42, 66],
  duck: ["farm", 3, 0, 0, 60, 42, 64],
  horse: ["farm", 5, 0, 5, 60, 42, 66],
  rabbit: ["farm", 6, 0, 3, 60, 42, 66],
  sheep: ["farm", 2, 0, 4, 60, 42, 66],
  goat: ["farm", 4, 0, 6, 60, 42, 66],
  cow: ["farm", 1, 0, 1, 60, 42, 66],
  pig: ["farm", 0, 0, 0, 60, 42, 66],
  witch: ["party", 0, 0, 3, 60, 42, 72],
  ninja: ["party", 1, 0, 0, 60, 46, 62],
  chef: ["party", 2, 0, 1, 60, 42, 70],
  mummy: ["party", 3, 0, 2, 60, 46, 62],
  lion: ["party", 4, 0, 4, 60, 46, 68],
  bee: ["party", 5, 0, 5, 60, 44, 68],
  frog: ["party", 6, 0, 6, 60, 44, 66],
  bunny: ["party", 7, 0, 0, 60, 42, 72],
  drone: ["workshop", 0, 0, 0, 60, 42, 64],
  rover: ["workshop", 1, 1, 1, 62, 44, 76],
  dog: ["workshop", 2, 1, 2, 62, 42, 70],
  radio: ["workshop", 5, 0, 3, 60, 46, 68],
  painter: ["workshop", 6, 1, 5, 60, 42, 72],
  saw: ["workshop", 7, 1, 4, 60, 44, 74],
  ship: ["gallery", 0, 0, 0, 60, 45, 76],
  cat: ["gallery", 1, 0, 1, 60, 38, 56],
  kitten: ["gallery", 1, 1, 0, 56, 54, 70],
  tulip: ["gallery", 2, 1, 2, 60, 40, 66],
  robin: ["gallery", 3, 0, 3, 60, 46, 62],
  swan: ["gallery", 3, 1, 0, 62, 44, 72],
  pear: ["gallery", 4, 0, 4, 60, 44, 72],
  lighthouse: ["gallery", 5, 0, 0, 60, 38, 66],
  castle: ["gallery", 5, 1, 5, 60, 42, 74],
  moon: ["gallery", 6, 0, 0, 60, 42, 62],
  toadstool: ["forest", 0, 0, 1, 60, 46, 76],
  planet: ["stars", 0, 0, 0, 60, 45, 80],
  snowflake: ["stars", 1, 0, 0, 60, 45, 68],
  comet: ["stars", 6, 0, 2, 58, 45, 78],
  gem: ["stars", 7, 0, 3, 60, 45, 76],
  potion: ["apothecary", 1, 0, 1, 60, 48, 76],
  honey: ["apothecary", 2, 0, 2, 60, 48, 76],
  shell: ["apothecary", 7, 0, 3, 60, 48, 76],
};

const read = (theme: string, file: string) =>
  readFileSync(new URL(`../src/themes/${theme}/${file}`, import.meta.url), "utf8");

/** The theme's plain colours, with those of one scheme. */
function coloursOf(theme: string, scheme: number): Map<string, string> {
  const [common = "", ...schemes] = read(theme, "theme.css").split(/\[data-scheme="\d+"\]/);
  const declarations = `${common}${schemes[scheme] ?? ""}`.matchAll(/(--[\w-]+): (#\w+);/g);
  return new Map(Array.from(declarations, ([, name = "", colour = ""]) => [name, colour]));
}

/** Each pass drops what nothing uses any more. */
const PRUNING: Config = { multipass: true, plugins: ["removeComments", "cleanupIds", "removeUselessDefs"] };

function draw([theme, tag, pose, scheme, x, y, side]: Cut): string {
  const art = read(theme, "art.svg");
  const parts = /<defs>.*<\/defs>/s.exec(art)?.[0] ?? "";
  const symbol = new RegExp(`<symbol id="${theme}-tag-${tag}-${pose}".*?</symbol>`, "s").exec(art)?.[0];
  if (!symbol) throw new Error(`The theme ${theme} has no drawing ${tag}-${pose}`);
  const drawing = symbol.replaceAll("symbol", "g").replace(/ (viewBox|preserveAspectRatio)="[^"]*"/g, "");
  const box = [x - side / 2, y - side / 2, side, side].join(" ");
  const whole = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${parts}${drawing}</svg>`;
  const colours = coloursOf(theme, scheme);
  return optimize(whole, PRUNING).data.replace(/var\((--[\w-]+)\)/g, (_, name: string) => {
    const colour = colours.get(name);
    if (!colour) throw new Error(`Scheme ${scheme} of the theme ${theme} has no colour ${name}`);
    return colour;
  });
}

export const avatarPictures: Plugin = {
  name: "avatar-pictures",
  generateBundle() {
    for (const name of AVATARS)
      this.emitFile({ type: "asset", fileName: avatarPath(name).slice(1), source: draw(CUTS[name]) });
  },
};
