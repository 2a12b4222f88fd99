// A room's icons: its buttons, the lanes that are not people, and a shape for each kind of presence.
const PATHS = {
  people:
    "M6 7.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5M1.5 14a4.5 4.5 0 0 1 9 0M10.5 2.7a2.5 2.5 0 0 1 0 4.6M12 9.9a4.5 4.5 0 0 1 2.5 4.1",
  chat: "M2 2.5h12v9H7.5l-3.5 3v-3H2z",
  close: "M3.5 3.5l9 9m0-9-9 9",
  more: "m4 6 4 4 4-4",
  ghost: "M3 14.5V7a5 5 0 0 1 10 0v7.5l-2.5-2-2.5 2-2.5-2zM6.2 6.5v1M9.8 6.5v1",
  par: "M8 4a5.2 5.2 0 1 0 0 10.4A5.2 5.2 0 0 0 8 4M8 9.2l2-2M6.5 1.5h3M8 1.5V4",
  here: "M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3",
  away: "M7 2.5a5.6 5.6 0 1 0 6.5 6.5A5 5 0 0 1 7 2.5",
  gone: "M4 4l8 8m0-8-8 8",
};

export function RoomIcon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="glyph" data-glyph={name} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
