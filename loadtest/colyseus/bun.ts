// Colyseus on the uWebSockets that is built into Bun. See server.ts for the flags.
//
// The transport asks for Colyseus 0.17. package.json gives it the 0.18 of the Node peer, so that the two run
// the same rooms. They differ only in `afterNextPatch`, which the rooms do not use.
import { BunWebSockets } from "@colyseus/bun-websockets";

import { serve } from "./server.ts";

await serve(new BunWebSockets({ perMessageDeflate: false }));
