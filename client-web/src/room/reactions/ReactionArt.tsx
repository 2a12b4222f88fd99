// The drawing of each reaction, since not every machine has a font for emoji.
import type { JSX } from "preact";
import type { Reaction } from "../../generated/wire";

const INK = "#3b2606";
const YELLOW = "#ffd23f";

const face = <circle cx="16" cy="16" r="14" fill={YELLOW} />;
const hand =
  "M9 27c-3-2-4.5-6-5.5-10-.5-2 2-3 3-1l1.5 3V8c0-2 3-2 3 0V6c0-2 3-2 3 0v1c0-2 3-2 3 0v3c0-2 3-2 3 0v11c0 6-6 9-11 6z";

const DRAWINGS: Record<Reaction, JSX.Element> = {
  cheer: (
    <>
      <path d="M3 29 10 11l11 11z" fill={YELLOW} />
      <path d="m7.5 18 6.5 6.5" stroke="#e0344b" stroke-width="2.5" stroke-linecap="butt" />
      <path d="M15 11c3-2 0-5 3-8" stroke="#2b7de9" stroke-width="2.2" />
      <path d="M21 17c2-3 5 0 8-3" stroke="#e0344b" stroke-width="2.2" />
      <path d="m19.5 12.5 4-4" stroke="#18a058" stroke-width="2.2" />
      <path d="M27 5h0M27 23h0M9 5h0" stroke="#b45cf0" stroke-width="3.5" />
    </>
  ),
  clap: (
    <>
      <path d={hand} fill="#f0a92a" transform="rotate(28 16 20) translate(7 -1)" />
      <path d={hand} fill={YELLOW} transform="rotate(14 16 20) translate(1 2)" />
      <path d="M3 10l3 1.5M6 4l2.5 3M12 1.5l.5 3" stroke="#e0344b" stroke-width="1.8" />
    </>
  ),
  laugh: (
    <>
      {face}
      <path d="M8 13q2.5-4 5 0M19 13q2.5-4 5 0" stroke-width="1.8" />
      <path d="M8 17h16c0 11-16 11-16 0z" fill={INK} />
      <path d="M11 19h10" stroke="#fff" stroke-width="2" />
    </>
  ),
  wow: (
    <>
      {face}
      <path d="M11 13v1M21 13v1" stroke-width="3.5" />
      <path d="M8 9q2-2.5 5-1.5M24 9q-2-2.5-5-1.5" />
      <ellipse cx="16" cy="22" rx="3" ry="4" fill={INK} />
    </>
  ),
  think: (
    <>
      {face}
      <path d="M11.5 14h0M21.5 14h0" stroke-width="3.5" />
      <path d="M8 10.5h5.5M18.5 9q3-3 6 0M11 22.5l10-2" stroke-width="1.8" />
    </>
  ),
  heart: <path d="M16 29C-6 14 7-3 16 9 25-3 38 14 16 29z" fill="#e0344b" />,
};

export const REACTIONS = Object.keys(DRAWINGS) as Reaction[];

export function ReactionArt({ reaction }: { reaction: Reaction }) {
  return (
    <svg class="reaction-art" viewBox="0 0 32 32" stroke={INK} aria-hidden="true">
      {DRAWINGS[reaction]}
    </svg>
  );
}
