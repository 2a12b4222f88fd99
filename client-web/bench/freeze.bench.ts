// Times how long a page takes to say that its server has frozen. It prints figures and asserts none.
import { test } from "../e2e/fixtures";

const RUNS = 5;

test("noticing a frozen server", async ({ server, newPlayer }) => {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const player = await newPlayer();
    await player.page.goto("/daily");
    // The wait is longest just after a message.
    await player.advance();
    server.freeze();
    const frozen = performance.now();
    while (!(await player.reconnecting.isVisible())) await player.page.waitForTimeout(10);
    times.push(performance.now() - frozen);
    server.thaw();
    await player.page.close();
  }
  console.log(`Noticed after: ${times.map((ms) => `${(ms / 1000).toFixed(2)} s`).join(", ")}`);
});
