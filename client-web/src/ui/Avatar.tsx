// A player's initial on the colour of their seat.
import type { Member } from "../generated/wire";

/** Near the golden angle, so that seats taken one after another never look alike. */
const HUE_STEP = 137;

export const hueOf = ({ seat }: Member) => (215 + seat * HUE_STEP) % 360;

export function Avatar({ member }: { member: Member }) {
  const initial = (/[\p{L}\p{N}]/u.exec(member.name) ?? /./u.exec(member.name))?.[0];
  return (
    <span class="avatar" style={{ "--hue": hueOf(member) }} aria-hidden="true">
      {initial}
    </span>
  );
}
