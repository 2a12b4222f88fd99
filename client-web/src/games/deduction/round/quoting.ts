// Quotes a clue as a line of chat.
// Its prefix is the same in every language, so any player's page can find it again.
import type { ChatLine, Seat } from "../../../generated/wire";
import type { Label } from "../../../themes/labels";

type SquareName = Pick<Label, "name" | "coordinate">;

const heading = (round: number, { name, coordinate }: SquareName) => `#${round} ${name} (${coordinate}): `;

export const quote = (round: number, square: SquareName, words: string) => heading(round, square) + words;

/**
 * Finds a clue's quote in the chat.
 * Anyone can type the prefix, so the current holder's line wins over anyone else's.
 */
export function quoted(lines: readonly ChatLine[], round: number, square: SquareName, holder: Seat) {
  const start = heading(round, square);
  const about = lines.filter(({ text }) => text.startsWith(start)).reverse();
  const line = about.find(({ seat }) => seat === holder) ?? about[0];
  return line && { name: line.name, words: line.text.slice(start.length) };
}
