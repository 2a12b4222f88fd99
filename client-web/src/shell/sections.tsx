// The sections about a player and their results, each with its icon.
export const SECTIONS = ["rankings", "leagues", "history", "account"] as const;

export type Section = (typeof SECTIONS)[number];

const DRAWINGS: Record<Section, string> = {
  rankings: "M6 3h8v5a4 4 0 0 1-8 0zM6 4.5H3c0 3 1 4.5 3.2 4.5M14 4.5h3c0 3-1 4.5-3.2 4.5M10 12v5m-3.5 0h7",
  leagues: "M10 2.5 16.5 5v5c0 3.5-2.5 6-6.5 7.5C6 16 3.5 13.5 3.5 10V5zM3.8 11.5 10 7.5l6.2 4",
  history: "M3 3v14h14M7 13.5V10m4 3.5v-8m4 8V8",
  account: "M10 10a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7m-6.5 7.5c0-6 13-6 13 0",
};

export function SectionIcon({ section }: { section: Section }) {
  return (
    <svg class="section-icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={DRAWINGS[section]} />
    </svg>
  );
}
