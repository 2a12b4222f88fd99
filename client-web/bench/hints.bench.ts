// Times a hint with its reasons in Chromium, over every sample state. It prints figures and asserts none.
import { test } from "@playwright/test";
import { fileURLToPath } from "node:url";
import type * as Engine from "../src/generated/engine/engine.js";
import { generated, states } from "../tests/states";

const ORIGIN = "http://localhost";

function report(name: string, times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => `${sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(1)} ms`;
  console.log(`${name}: ${times.length} states, p50 ${at(0.5)}, p99 ${at(0.99)}, max ${at(1)}`);
}

test("a hint and its reasons", async ({ page, browser }) => {
  // Every request is answered from disk, so no server is needed.
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    if (!pathname.startsWith("/engine")) return route.fulfill({ contentType: "text/html", body: "" });
    return route.fulfill({ path: fileURLToPath(generated(`engine${pathname}`)) });
  });
  await page.goto(ORIGIN);

  const snapshots = states.filter(({ hint }) => hint).map(({ snapshot }) => snapshot);
  const times = await page.evaluate(
    async ({ script, snapshots }) => {
      const engine = (await import(script)) as typeof Engine;
      await engine.default({ module_or_path: "/engine_bg.wasm" });
      // There is no warming up, since a player's first hint gets none.
      return snapshots.map((snapshot) => {
        const began = performance.now();
        const position = new engine.Position(snapshot);
        const { clues, cell, state } = JSON.parse(position.hint()) as {
          clues: unknown;
          cell: number;
          state: number;
        };
        JSON.parse(position.explain(JSON.stringify(clues), cell, state));
        position.free();
        return performance.now() - began;
      });
    },
    { script: `${ORIGIN}/engine.js`, snapshots: snapshots.map((snapshot) => JSON.stringify(snapshot)) },
  );

  console.log(`Chromium ${browser.version()}`);
  report("All sizes", times);
  report(
    "8×8",
    times.filter((_, index) => snapshots[index]!.tags.length === 64),
  );
});
