// The emoji of a shared result, by how a square was solved. They differ in shape as well as in colour.

export const EMOJI = { clean: "🟦", hinted: "💡", mistaken: "❌" } as const;

export type SquareResult = keyof typeof EMOJI;
