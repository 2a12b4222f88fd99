// A small drawing of what a hint says. It is made from the hint alone, so it tells nothing more.
import type { Color, Feature, FlagHint } from "../../generated/wire";

const [WIDTH, HEIGHT] = [30, 20];

const STAR = "m15 3 1.7 5.2h5.5l-4.4 3.2 1.7 5.3-4.5-3.3-4.5 3.3 1.7-5.3-4.4-3.2h5.5z";
const DISC = "M15 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12";

/** A second shape is drawn in a paler tone. */
const SHAPES: Partial<Record<Feature, [string, string?]>> = {
  horizontalTricolor: ["M0 0h30v6.7H0z", "M0 13.3h30V20H0z"],
  verticalTricolor: ["M0 0h10v20H0z", "M20 0h10v20H20z"],
  bicolorHorizontal: ["M0 0h30v10H0z"],
  bicolorVertical: ["M0 0h15v20H0z"],
  stripes: ["M0 0h30v4H0zM0 8h30v4H0zM0 16h30v4H0z"],
  hoistBand: ["M0 0h8v20H0z"],
  diagonal: ["M0 20v-4L24 0h6v4L6 20z"],
  border: ["M0 0h30v20H0zM3 3v14h24V3z"],
  canton: ["M0 0h14v10H0z"],
  nordicCross: ["M8 0h4v8h18v4H12v8H8v-8H0V8h8z"],
  cross: ["M13 3h4v5h5v4h-5v5h-4v-5H8V8h5z"],
  saltire: ["M0 0h3l27 18v2h-3L0 2zM30 0v2L3 20H0v-2L27 0z"],
  triangle: ["M0 0l14 10L0 20z"],
  stars: [STAR],
  crescent: ["M19 4.3a7 7 0 1 0 0 11.4 5.7 5.7 0 1 1 0-11.4"],
  disc: [DISC],
  sun: [
    "m15 2 1.5 4.3 4.2-2-2 4.2L23 10l-4.3 1.5 2 4.2-4.2-2L15 18l-1.5-4.3-4.2 2 2-4.2L7 10l4.3-1.5-2-4.2 4.2 2z",
  ],
  shields: ["M10 4h10v6q0 5-5 7-5-2-5-7z"],
  crowns: ["M8 15 7 6l5 4 3-6 3 6 5-4-1 9z"],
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
      return <Cloth marks={[["M0 0h5v20H0z", hint.color]]} />;
    case "outerBand":
      return <Cloth marks={[["M0 0h30v6H0z", hint.color]]} />;
    case "bandOrder":
      return (
        <Cloth
          marks={hint.colors.map((color, index) => [band(index / hint.colors.length, hint.vertical), color])}
        />
      );
    case "starColor":
      return <Cloth marks={[[STAR, hint.color]]} />;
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
      return null;
    default: {
      const [shape, paler] = SHAPES[hint.type] ?? [];
      return (
        shape && (
          <Cloth
            marks={
              paler
                ? [
                    [shape, "ink"],
                    [paler, "pale"],
                  ]
                : [[shape, "ink"]]
            }
          />
        )
      );
    }
  }
}

/** It runs to the far edge, and the next band is drawn over it. */
const band = (from: number, vertical: boolean) =>
  vertical
    ? `M${from * WIDTH} 0H${WIDTH}V${HEIGHT}H${from * WIDTH}z`
    : `M0 ${from * HEIGHT}H${WIDTH}V${HEIGHT}H0z`;

type Mark = [path: string, paint: Color | "ink" | "pale"];

/** A flag on its pole. `ratio` is its height over its width. */
function Cloth({ marks = [], ratio = HEIGHT / WIDTH }: { marks?: Mark[]; ratio?: number }) {
  const width = Math.min(WIDTH, HEIGHT / ratio);
  return (
    <svg viewBox="-2 -1 33 25">
      <rect class="cloth" width={width} height={width * ratio} />
      {marks.map(([path, paint]) => (
        <path d={path} data-color={paint} />
      ))}
      <rect class="hem" width={width} height={width * ratio} />
      <path class="pole" d="M-1-1v25" />
    </svg>
  );
}
