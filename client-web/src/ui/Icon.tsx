// The small icons of buttons and tiles.

const ICONS = {
  inspect: "M7 12A5 5 0 1 1 7 2a5 5 0 0 1 0 10m3.7-1.3L14 14",
  mark: "m2 14 1-4 8-8 3 3-8 8zM9.5 3.5l3 3",
  hint: "M6 11.5C6 9.5 3.5 9 3.5 6a4.5 4.5 0 0 1 9 0c0 3-2.5 3.5-2.5 5.5zM6.5 14.5h3",
  erase: "M4 4l8 8m0-8-8 8",
  dim: "m3.5 8.5 3 3 6-7",
  previous: "M10 3 5 8l5 5",
  next: "m6 3 5 5-5 5",
  point: "m3 2 10.5 5-4.7 1.8L7 13.5z",
  say: "M2 3h12v8H7l-3 3v-3H2z",
  eye: "M1 8s2.5-4.5 7-4.5S15 8 15 8s-2.5 4.5-7 4.5S1 8 1 8m7 1a1 1 0 1 0 0-2 1 1 0 0 0 0 2",
  flag: "M3.5 14.5v-12h9l-2 3 2 3h-9",
  lock: "M3.5 7h9v7h-9zm2 0V4.5a2.5 2.5 0 0 1 5 0V7",
  fork: "M8 14.5V9L3 3m5 6 5-6M2.5 6V2.5H6m4 0h3.5V6",
  undo: "M5.5 2.5 2 6l3.5 3.5M2 6h8a3.75 3.75 0 0 1 0 7.5H7",
  menu: "M2 4h12M2 8h12M2 12h12",
  play: "M4.5 2.5v11l9-5.5z",
  pause: "M5 3v10m6-10v10",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
