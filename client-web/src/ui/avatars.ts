// The pictures that a player can go by. pictures/avatars.ts cuts them from the themes' art.

/** An avatar's id is its place here, and rooms store that, so new ones go at the end. */
// prettier-ignore
export const AVATARS = [
  "owl", "ninja", "duck", "cat", "drone", "frog", "planet", "lion", "horse",
  "toadstool", "bee", "radio", "rabbit", "comet", "chef", "robin", "dog", "potion",
  "mummy", "ship", "rover", "snowflake", "swan", "bunny", "moon", "saw", "gem",
  "pear", "castle", "honey", "lighthouse", "tulip", "sheep", "witch", "goat", "cow",
  "pig", "kitten", "painter", "shell",
] as const;

export type AvatarName = (typeof AVATARS)[number];

/** Only those before this one are given to someone who has not chosen: nobody is made a pig or a witch. */
const DEFAULTS = AVATARS.indexOf("sheep");

/** One that this page does not know, which a newer page may have chosen, counts as none. */
export const avatarOf = ({ seat, avatar }: { seat: number; avatar?: number }): AvatarName =>
  AVATARS[avatar ?? -1] ?? AVATARS[seat % DEFAULTS] ?? AVATARS[0];

export const avatarPath = (name: AvatarName) => `/avatars/${name}.svg`;
