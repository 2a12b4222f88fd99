// A room's icons: its buttons, and a shape for each kind of presence.
const PATHS = {
  people:
    "M6 7.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5M1.5 14a4.5 4.5 0 0 1 9 0M10.5 2.7a2.5 2.5 0 0 1 0 4.6M12 9.9a4.5 4.5 0 0 1 2.5 4.1",
  chat: "M2 2.5h12v9H7.5l-3.5 3v-3H2z",
  close: "M3.5 3.5l9 9m0-9-9 9",
  more: "m4 6 4 4 4-4",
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
