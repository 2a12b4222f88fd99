// A small drawing of what a hint says. It is made from the hint alone, so it tells nothing more.
import type { Color, Feature, FlagHint } from "../../generated/wire";

const WIDTH = 30;
const HEIGHT = 20;

const STAR = "m15 3 1.7 5.2h5.5l-4.4 3.2 1.7 5.3-4.5-3.3-4.5 3.3 1.7-5.3-4.4-3.2h5.5z";
const DISC = "M15 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12";

/** The SVG paths that illustrate each feature, in ink and optionally in a paler tone. */
const SHAPES: Partial<Record<Feature, { ink: string; pale?: string }>> = {
  horizontalTricolor: { ink: "M0 0h30v6.7H0z", pale: "M0 13.3h30V20H0z" },
  verticalTricolor: { ink: "M0 0h10v20H0z", pale: "M20 0h10v20H20z" },
  bicolorHorizontal: { ink: "M0 0h30v10H0z" },
  bicolorVertical: { ink: "M0 0h15v20H0z" },
  stripes: { ink: "M0 0h30v4H0zM0 8h30v4H0zM0 16h30v4H0z" },
  hoistBand: { ink: "M0 0h8v20H0z" },
  diagonal: { ink: "M0 20v-4L24 0h6v4L6 20z" },
  border: { ink: "M0 0h30v20H0zM3 3v14h24V3z" },
  canton: { ink: "M0 0h14v10H0z" },
  nordicCross: { ink: "M8 0h4v8h18v4H12v8H8v-8H0V8h8z" },
  cross: { ink: "M13 3h4v5h5v4h-5v5h-4v-5H8V8h5z" },
  saltire: { ink: "M0 0h3l27 18v2h-3L0 2zM30 0v2L3 20H0v-2L27 0z" },
  triangle: { ink: "M0 0l14 10L0 20z" },
  stars: { ink: STAR },
  crescent: { ink: "M19 4.3a7 7 0 1 0 0 11.4 5.7 5.7 0 1 1 0-11.4" },
  disc: { ink: DISC },
  sun: {
    ink: "m15 2 1.5 4.3 4.2-2-2 4.2L23 10l-4.3 1.5 2 4.2-4.2-2L15 18l-1.5-4.3-4.2 2 2-4.2L7 10l4.3-1.5-2-4.2 4.2 2z",
  },
  shields: { ink: "M10 4h10v6q0 5-5 7-5-2-5-7z" },
  crowns: { ink: "M8 15 7 6l5 4 3-6 3 6 5-4-1 9z" },
};

export const Swatch = ({ color }: { color: Color }) => <span class="swatch" data-color={color} />;

export function Sketch({ hint }: { hint: FlagHint }) {
  return (
    <span class="sketch" aria-hidden="true">
      {drawing(hint)}
    </span>
  );
}

function drawing(hint: FlagHint) {
  switch (hint.type) {
    case "colors":
      return hint.colors.map((color) => <Swatch color={color} />);
    case "dominant":
      return <Swatch color={hint.color} />;
    case "redDominant":
      return <Swatch color="red" />;
    case "shade":
      return <span class="swatch" data-color={hint.shade} />;
    case "hoistColor":
      return <Cloth layers={[{ path: "M0 0h5v20H0z", paint: hint.color }]} />;
    case "outerBand":
      return <Cloth layers={[{ path: "M0 0h30v6H0z", paint: hint.color }]} />;
    case "bandOrder":
      return (
        <Cloth
          layers={hint.colors.map((paint, index) => ({
            path: band(index / hint.colors.length, hint.vertical),
            paint,
          }))}
        />
      );
    case "starColor":
      return <Cloth layers={[{ path: STAR, paint: hint.color }]} />;
    case "proportion":
      return <Cloth ratio={hint.height / hint.width} />;
    case "squareFlag":
      return <Cloth ratio={1} />;
    case "ratio12":
      return <Cloth ratio={1 / 2} />;
    case "colorCount":
    case "bandCount":
    case "starCount":
    case "absent":
    case "subregion":
    case "setting":
    case "neighbor":
      return null;
    default:
      return featureDrawing(hint.type);
  }
}

function featureDrawing(feature: Feature) {
  const shape = SHAPES[feature];
  if (!shape) return null;
  const layers: Layer[] = [{ path: shape.ink, paint: "ink" }];
  if (shape.pale) layers.push({ path: shape.pale, paint: "pale" });
  return <Cloth layers={layers} />;
}

/** The path of one band. It runs to the far edge, and the next band is drawn over it. */
const band = (from: number, vertical: boolean) =>
  vertical
    ? `M${from * WIDTH} 0H${WIDTH}V${HEIGHT}H${from * WIDTH}z`
    : `M0 ${from * HEIGHT}H${WIDTH}V${HEIGHT}H0z`;

interface Layer {
  path: string;
  paint: Color | "ink" | "pale";
}

/** A flag on its pole. `ratio` is its height over its width. */
function Cloth({ layers = [], ratio = HEIGHT / WIDTH }: { layers?: Layer[]; ratio?: number }) {
  const width = Math.min(WIDTH, HEIGHT / ratio);
  return (
    <svg viewBox="-2 -1 33 25">
      <rect class="cloth" width={width} height={width * ratio} />
      {layers.map(({ path, paint }) => (
        <path d={path} data-color={paint} />
      ))}
      <rect class="hem" width={width} height={width * ratio} />
      <path class="pole" d="M-1-1v25" />
    </svg>
  );
}
