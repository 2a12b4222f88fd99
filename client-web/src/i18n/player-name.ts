// A player's name in the reader's language.
import { t } from "./locale";

/** What the server calls a player who has given no name. In a room, a number may follow it. */
const GUEST = /^Guest(?=$| \(?\d+\)?$)/;

/** Translates the server's default name. Any other name is the player's own, and stays as it is. */
export const playerName = (name: string) => name.replace(GUEST, () => t("guest-name"));

/** A member, a chat line or a row of a ranking, with its `playerName`. */
export const withPlayerName = <Named extends { name: string }>(named: Named): Named => ({
  ...named,
  name: playerName(named.name),
});
