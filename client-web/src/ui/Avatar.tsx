// A player's picture, in a ring of their seat's colour.
import "./avatar.css";
import type { Member } from "../generated/wire";
import { avatarOf, avatarPath } from "./avatars";

/**
 * Their hues are near the golden angle apart, so that seats taken one after another never look alike.
 * Each is dark enough to carry white text, and light enough to show on a dark page.
 */
// prettier-ignore
const COLOURS = [
  "#0174ac", "#c33c4b", "#027e4b", "#7c57c9", "#956302", "#01798a", "#b93f80",
  "#517a01", "#4566d1", "#b74d01", "#037b71", "#a14aac", "#7b6f00",
] as const;

export const colourOf = ({ seat }: Member): string => COLOURS[seat % COLOURS.length] ?? COLOURS[0];

export function Avatar({ member }: { member: Member }) {
  const style = {
    "--player-colour": colourOf(member),
    backgroundImage: `url(${avatarPath(avatarOf(member))})`,
  };
  return <span class="avatar" style={style} aria-hidden="true" />;
}
