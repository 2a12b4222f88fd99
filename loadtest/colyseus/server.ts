// The Colyseus server that `hunchless-loadtest compare` measures, on either runtime:
//   node node.ts --port N --boards FILE --engine GLUE.js --wasm FILE.wasm [--database FILE]
//   bun bun.ts, with the same flags
import { parseArgs } from "node:util";

import { defineRoom, defineServer, type Transport } from "@colyseus/core";

import { dealer } from "./boards.ts";
import { coopRoom } from "./room.ts";
import { loadSolver } from "./solver.ts";
import { noStore, openStore } from "./store.ts";

const HOST = "127.0.0.1";
/** Room for every bot to connect at once. */
const BACKLOG = 4096;

export async function serve(transport: Transport) {
  const text = { type: "string" } as const;
  const { port, boards, engine, wasm, database } = parseArgs({
    options: { port: text, boards: text, engine: text, wasm: text, database: text },
  }).values;
  if (!port || !boards || !engine || !wasm) {
    console.error("Give --port, --boards, --engine and --wasm. To store events, add --database.");
    process.exit(2);
  }

  const store = database ? await openStore(database) : noStore;
  const server = defineServer({
    rooms: { coop: defineRoom(coopRoom(dealer(boards), await loadSolver(engine, wasm), store)) },
    transport,
    greet: false,
  });
  await server.listen(Number(port), HOST, BACKLOG);
  console.log(`ready on ${HOST}:${port}`);

  // The pipe closes however the load tester ends, so this server never outlives it.
  process.stdin.on("end", () => process.exit()).resume();
}
