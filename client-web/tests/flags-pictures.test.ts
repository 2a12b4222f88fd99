// The table of flags against the pictures that players see.
import { expect, test } from "vitest";
import { drawing } from "../flags/drawings.ts";
import { pictures } from "../flags/pictures.ts";
import { COUNTRIES, FLAGS } from "./flags/flag.ts";
import { channels, isMirrored, rasterise, runs } from "./flags/raster.ts";

const PICTURES = await pictures();
const DRAWN = FLAGS.map((flag) => {
  const svg = PICTURES.get(flag.code) ?? "";
  return { ...flag, svg, raster: rasterise(svg) };
});

test("each of the 205 countries has one flag, and no two flags are described alike", () => {
  expect(FLAGS.map(({ code }) => code)).toEqual([...PICTURES.keys()].sort());
  const described = FLAGS.map((flag) =>
    JSON.stringify({ ...flag, code: "", colors: flag.colors.toSorted() }),
  );
  expect(new Set(described).size).toBe(205);
});

test("no picture names its country or carries a style", () => {
  const shapes =
    "svg g defs use path circle ellipse rect clipPath mask marker linearGradient radialGradient stop";
  for (const { code, en, pt, es } of COUNTRIES) {
    const svg = PICTURES.get(code) ?? "";
    const tags = new Set([...svg.matchAll(/<([^\s/>]+)/g)].map(([, tag = ""]) => tag));
    expect
      .soft(
        [...tags].filter((tag) => !shapes.split(" ").includes(tag)),
        code,
      )
      .toEqual([]);
    expect.soft(svg, code).not.toMatch(/>[^<]| (style|class)=| id="[^"]{3}|href="[^#]/);
    expect.soft(svg, code).not.toMatch(new RegExp(`\\b(${en}|${pt}|${es})\\b`, "i"));
  }
});

test("minifying changes no picture", () => {
  // The rasteriser cannot draw the stars of these four until minifying has rescaled them.
  const rescaled = ["NU", "PK", "SS", "TJ"];
  for (const { code, raster } of DRAWN) {
    const original = rasterise(drawing(code.toLowerCase()));
    const change = [...raster.palette].map(([color, { share }]) => Math.abs(share - original.share(color)));
    expect
      .soft(Math.max(...change) > 0.002, `${code} by ${Math.max(...change)}`)
      .toBe(rescaled.includes(code));
  }
});

test("every picture has the listed proportions, and fills them", () => {
  for (const { code, svg, aspect, raster } of DRAWN) {
    const root = svg.slice(0, svg.indexOf(">"));
    const numbers = (name: string) => new RegExp(` ${name}="(.*?)"`).exec(root)?.[1]?.split(/[ ,]+/) ?? [];
    const [, , width, height] = numbers("viewBox");
    const drawn = Number(width) / Number(height);
    expect.soft(Number(numbers("width")) / Number(numbers("height")), code).toBeCloseTo(drawn, 3);
    const rectangle = !raster
      .column(raster.width - 2)
      .slice(1, -1)
      .includes("clear");
    if (rectangle) expect.soft(aspect, code).toBeCloseTo(drawn, 3);
    else expect.soft(aspect, code).toBeNaN();
  }
});

test("the listed colours are there, largest first, and no other covers much", () => {
  for (const { code, colors, features, raster } of DRAWN) {
    colors.forEach((color, place) => {
      expect.soft(raster.share(color), `${code} ${color}`).toBeGreaterThan(0.002);
      expect
        .soft(raster.share(colors[place + 1] ?? ""), `${code} ${color}`)
        .toBeLessThan(raster.share(color) + 0.015);
    });
    // Without an emblem, only the outline of a device may be left out.
    const limit = features.includes("emblem") ? 0.05 : 0.02;
    for (const [color, { share }] of raster.palette) {
      if (!colors.includes(color)) expect.soft(share, `${code} ${color}`).toBeLessThan(limit);
    }
  }
});

test("a colour is dominant if it covers over 55%, give or take the rounding of pixels", () => {
  for (const { code, dominant, raster } of DRAWN) {
    for (const [color, { share }] of raster.palette) {
      if (color !== dominant) expect.soft(share, `${code} ${color}`).toBeLessThan(0.56);
    }
    if (dominant !== "-") expect.soft(raster.share(dominant), code).toBeGreaterThan(0.54);
  }
});

test("the hoist colour is listed exactly where one colour runs down the hoist", () => {
  for (const { code, hoist, raster } of DRAWN) {
    const edge = runs(raster.column(0)).filter(({ color }) => color !== "clear");
    expect.soft(hoist, code).toBe(edge.length === 1 ? edge[0]?.color : "-");
  }
});

test("bands come in the listed order, and are unequal where the table says so", () => {
  for (const { code, direction, bands, features, raster } of DRAWN.filter(({ direction }) => direction)) {
    // Devices keep clear of the fly edge and the bottom edge.
    const line = direction === "h" ? raster.column(raster.width - 2) : raster.row(raster.height - 2);
    const seen = runs(line);
    expect
      .soft(
        seen.map(({ color }) => color),
        code,
      )
      .toEqual(bands);
    const lengths = seen.map(({ length }) => length);
    expect
      .soft(features.includes("unequalBands"), code)
      .toBe(Math.max(...lengths) - Math.min(...lengths) > 3);
  }
});

test("the features that count bands agree with the bands", () => {
  for (const { code, direction, bands, features } of FLAGS.filter(({ direction }) => direction)) {
    const tricolor = bands.length === 3 && new Set(bands).size === 3;
    const expected = {
      horizontalTricolor: tricolor && direction === "h",
      verticalTricolor: tricolor && direction === "v",
      bicolorHorizontal: bands.length === 2 && direction === "h",
      bicolorVertical: bands.length === 2 && direction === "v",
      stripes: bands.length >= 5,
    };
    for (const [feature, has] of Object.entries(expected)) {
      expect.soft(features.includes(feature), `${code} ${feature}`).toBe(has);
    }
  }
});

test("a listed shade is plain to see, and an extreme one is listed", () => {
  const luma = (rgb: number) => {
    const [r, g, b] = channels(rgb);
    return 0.299 * r + 0.587 * g + 0.114 * b;
  };
  const peak = (rgb: number) => Math.max(...channels(rgb));
  /** Whether a tone may be listed as the shade, and whether it must be. */
  const SHADES: Record<string, (tone: number) => [boolean, boolean]> = {
    "light-blue": (tone) => [luma(tone) > 115, luma(tone) > 120],
    "dark-blue": (tone) => [peak(tone) <= 140 || luma(tone) < 20, peak(tone) <= 128],
    "light-green": (tone) => [luma(tone) > 110, luma(tone) > 120],
    "dark-green": (tone) => [luma(tone) < 75, luma(tone) < 70],
    "dark-red": (tone) => [peak(tone) < 165, peak(tone) < 160],
  };
  for (const { code, colors, shades, raster } of DRAWN) {
    for (const [shade, judge] of Object.entries(SHADES)) {
      const color = shade.replace(/.*-/, "");
      const tone = colors.includes(color) ? raster.palette.get(color)?.tone : undefined;
      const [may, must] = tone === undefined ? [false, false] : judge(tone);
      expect.soft(shades.includes(shade) ? may : !must, `${code} ${shade}`).toBe(true);
    }
  }
});

test.each(["mirrorLeftRight", "mirrorTopBottom"] as const)(
  "%s is listed exactly where it holds",
  (mirror) => {
    for (const { code, features, raster } of DRAWN) {
      // Lettering is never its own mirror image, though it can be too fine for these pixels to show it.
      const mirrored = isMirrored(raster, mirror) && !features.includes("text");
      expect.soft(features.includes(mirror), code).toBe(mirrored);
    }
  },
);
