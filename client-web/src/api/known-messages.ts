// Detects a message type or a clue form that this build does not know, which means that the server is newer.
import type { Amount, Direction, Family, Message, Relation, Selector, Statement } from "../generated/wire";

/** An exhaustive list of a union's members: it does not compile if one of `All` is missing. */
const every =
  <All extends string>() =>
  <const ListedClue extends All[]>(
    ...words: ListedClue & ([All] extends [ListedClue[number]] ? unknown : never)
  ): string[] =>
    words;

// prettier-ignore
const MESSAGES = every<Message["type"]>()(
  "ok", "refused", "play", "revealed", "hinted", "mistake", "hand_passed", "shared", "guessed", "finished",
  "status", "room", "pulse", "chat", "said", "pointed", "reacted", "overview", "dismissed",
);

// prettier-ignore
const CLUE_WORDS = new Set([
  ...every<Statement["kind"]>()(
    "count", "overlap", "beside", "share", "one_of", "compare", "implies", "exactly_one",
    "alike", "different", "nearest", "connected", "most", "only", "only_one", "each",
  ),
  ...every<Selector["kind"]>()(
    "board", "square", "neighbours", "adjacent", "row", "column",
    "corners", "edge", "interior", "side", "between", "tag",
  ),
  ...every<Family["kind"]>()("rows", "columns", "tags", "neighbourhoods"),
  ...every<Amount["kind"]>()("exactly", "at_least", "at_most", "none", "all", "odd", "even"),
  ...every<Relation>()("more", "as_many"),
  ...every<Direction>()("up", "down", "left", "right"),
]);

const partsOf = (value: unknown): [string, unknown][] =>
  typeof value === "object" && value !== null ? Object.entries(value) : [];

/**
 * Whether a clue can be worded. Fluent would give an unknown amount or direction its default variant,
 * and the clue would be false.
 */
export const isKnownClue = (says: unknown): boolean =>
  typeof says === "string" ? CLUE_WORDS.has(says) : partsOf(says).every(([, part]) => isKnownClue(part));

const knowsCluesIn = (value: unknown): boolean =>
  partsOf(value).every(([name, part]) => (name === "says" ? isKnownClue(part) : knowsCluesIn(part)));

export const isKnownMessage = (message: Message) => MESSAGES.includes(message.type) && knowsCluesIn(message);
