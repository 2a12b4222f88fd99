// The table of flags against outside descriptions, in the folder that FLAG_DATA names.
import { expect, test } from "vitest";
import { readTable } from "../flags/table.ts";
import { factbook, lookalikes, wikipedia } from "./flags/claims.ts";

const folder = process.env.FLAG_DATA ?? "";
const SETTLED = readTable(new URL("flags/disagreements.tsv", import.meta.url), [
  "source",
  "codes",
  "claims",
  "reason",
]);

test.skipIf(!folder).each(Object.entries({ factbook, lookalikes, wikipedia }))(
  "the disagreements with %s are exactly the settled ones",
  (name, read) => {
    const found = read(folder)
      .filter(({ holds }) => !holds)
      .map(({ code, claim }) => `${code} ${claim}`);
    const settled = SETTLED.filter(({ source }) => source === name).flatMap(({ codes, claims }) =>
      codes.split(" ").flatMap((code) => claims.split(" ").map((claim) => `${code} ${claim}`)),
    );
    expect([...new Set(found)].sort()).toEqual(settled.sort());
  },
);
