// A board's size, which the server writes as 4x5.
import type { Size } from "../../../generated/wire";

export function sidesOf(size: Size) {
  const [width = 0, height = 0] = size.split("x").map(Number);
  return { width, height };
}

export function areaOf(size: Size): number {
  const { width, height } = sidesOf(size);
  return width * height;
}

export const sizeName = (size: Size) => size.replace("x", "×");
