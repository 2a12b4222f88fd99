// Colyseus on Node 22.18 or later, with its default transport. See server.ts for the flags.
import { WebSocketTransport } from "@colyseus/ws-transport";

import { serve } from "./server.ts";

await serve(new WebSocketTransport({ pingInterval: 20_000, perMessageDeflate: false }));
