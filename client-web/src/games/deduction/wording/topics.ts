// The glossary topics that a clue's statement uses.
import type { Family, Statement } from "../../../generated/wire";

const MEMBERS = { rows: "row", columns: "column", tags: "tag", neighbourhoods: "neighbours" } as const;

const ofFamily = (family: Family) => [MEMBERS[family.kind], ...("of" in family ? [family.of.kind] : [])];

/** The form first, then its amount or relation, then its kinds of set. */
export function topics(says: Statement): string[] {
  // A single square has the amount `all` on the wire, but its clue does not use that word.
  if (says.kind === "count" && says.set.kind === "square") return [];
  const sets = ["set" in says && says.set, "a" in says && says.a, "b" in says && says.b];
  const found = [
    says.kind === "connected" && says.both ? "adjacent" : says.kind,
    "amount" in says && says.amount.kind,
    "relation" in says && says.relation,
    ...sets.map((set) => typeof set === "object" && set.kind),
    ...("family" in says ? ofFamily(says.family) : []),
  ];
  return [...new Set(found.filter((topic) => topic !== false))];
}
