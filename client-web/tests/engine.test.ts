// The engine in WebAssembly must judge every tap, and give every hint, as the native build does.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { initSync, Position } from "../src/generated/engine/engine.js";
import { generated, states } from "./states";

initSync({ module: readFileSync(generated("engine/engine_bg.wasm")) });

test("the wasm build gives the native build's hint, and its reasons, in every state", () => {
  for (const { snapshot, hint, why } of states) {
    const position = new Position(JSON.stringify(snapshot));
    expect(JSON.parse(position.hint())).toEqual(hint);
    if (hint)
      expect(JSON.parse(position.explain(JSON.stringify(hint.clues), hint.cell, hint.state))).toEqual(why);
    position.free();
  }
  expect(states.filter(({ why }) => why).length).toBeGreaterThan(1_000);
});

test("the wasm build agrees with the native build on every hidden square of every state", () => {
  const verdicts = { forced: 0, unforced: 0 };
  const disagreements = [];
  for (const [line, { snapshot, forced }] of states.entries()) {
    const position = new Position(JSON.stringify(snapshot));
    for (let cell = 0; cell < snapshot.width * snapshot.height; cell++) {
      if (snapshot.revealed.some((square) => square.cell === cell)) continue;
      for (const state of [0, 1]) {
        const native = forced.some((move) => move[0] === cell && move[1] === state);
        const wasm = position.forces(cell, state);
        verdicts[native ? "forced" : "unforced"]++;
        if (wasm !== native) disagreements.push({ line, cell, state, native, wasm });
      }
    }
    position.free();
  }
  expect(disagreements).toEqual([]);
  expect(verdicts.forced).toBeGreaterThan(1_000);
  expect(verdicts.unforced).toBeGreaterThan(1_000);
});
