// Rasterises a flag and names the colour of each pixel.
import { Resvg } from "@resvg/resvg-js";

export const channels = (rgb: number) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255] as const;

/** The table's word for a colour, or "grey", which is no flag's main colour. */
export function colorName(rgb: number): string {
  const [r, g, b] = channels(rgb);
  const [min, max] = [Math.min(r, g, b), Math.max(r, g, b)];
  const range = max - min;
  if (max < 50) return "black";
  if (range < 25) return min > 220 ? "white" : "grey";
  let sector = 4 + (r - g) / range;
  if (max === r) sector = (g - b) / range;
  else if (max === g) sector = 2 + (b - r) / range;
  const hue = (60 * sector + 360) % 360;
  if (hue < 12 || hue > 320) return max < 150 ? "maroon" : "red";
  // Between the two, a pure colour reads as orange (Armenia) and a paler one as gold (Kosovo).
  if (hue < (min < 16 ? 42 : 38)) return "orange";
  if (hue < 70) return "yellow";
  return hue < 180 ? "green" : "blue";
}

/** Edges are not smoothed, so that no pixel is a blend of two colours. */
export function rasterise(svg: string) {
  const { width, height, pixels } = new Resvg(svg, {
    fitTo: { mode: "height", value: 240 },
    shapeRendering: 1,
    font: { loadSystemFonts: false },
  }).render();

  const counts = new Map<number, number>();
  const names = new Array<string>(width * height);
  // Flags are mostly long stretches of one colour, so each stretch is named and counted once.
  const rgba = new Uint32Array(new Uint8Array(pixels).buffer);
  for (let start = 0, end = 0; start < rgba.length; start = end) {
    while (rgba[end] === rgba[start]) end++;
    const rgb = pixels.readUIntBE(4 * start, 3);
    const painted = pixels.readUInt8(4 * start + 3) > 127;
    if (painted) counts.set(rgb, (counts.get(rgb) ?? 0) + end - start);
    names.fill(painted ? colorName(rgb) : "clear", start, end);
  }

  const total = [...counts.values()].reduce((sum, count) => sum + count);
  /** For each colour, its share of the flag and its commonest tone. */
  const palette = new Map<string, { share: number; tone: number }>();
  for (const [rgb, count] of [...counts].sort((a, b) => b[1] - a[1])) {
    const { share, tone } = palette.get(colorName(rgb)) ?? { share: 0, tone: rgb };
    palette.set(colorName(rgb), { share: share + count / total, tone });
  }

  const at = (x: number, y: number) => names[y * width + x] ?? "outside";
  return {
    width,
    height,
    palette,
    at,
    share: (color: string) => palette.get(color)?.share ?? 0,
    row: (y: number) => Array.from({ length: width }, (_, x) => at(x, y)),
    column: (x: number) => Array.from({ length: height }, (_, y) => at(x, y)),
  };
}

export type Raster = ReturnType<typeof rasterise>;

/** The stretches of one colour along a line of pixels, less slivers of a pixel or two. */
export function runs(line: string[]) {
  const all: { color: string; length: number }[] = [];
  for (const color of line) {
    const last = all.at(-1);
    if (last?.color === color) last.length += 1;
    else all.push({ color, length: 1 });
  }
  return all.filter(({ length }) => length > 2);
}

/** Whether all but a few stray pixels have their colour at or next to their mirror image. */
export function isMirrored({ width, height, at }: Raster, mirror: "mirrorLeftRight" | "mirrorTopBottom") {
  let strays = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const u = mirror === "mirrorLeftRight" ? width - 1 - x : x;
      const v = mirror === "mirrorTopBottom" ? height - 1 - y : y;
      const color = at(x, y);
      if (color === at(u, v) || [at(u - 1, v), at(u + 1, v), at(u, v - 1), at(u, v + 1)].includes(color))
        continue;
      if (++strays === 20) return false;
    }
  }
  return true;
}
