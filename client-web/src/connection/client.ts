// The page's one connection, made when a screen first needs the server.
import { signal } from "@preact/signals";
import { Guesses } from "../mystery/guesses";
import { Taps } from "../play/taps";
import { signIn } from "../player/player";
import { fetchStatus, hearStatus } from "../status/status";
import { Connection, type Answer } from "./connection";
import { api, Refused } from "./http";
import type { Start } from "../generated/wire";

export interface Client {
  connection: Connection;
  taps: Taps;
  guesses: Guesses;
}

export const client = signal<Client>();

export const isOnline = () => client.value?.connection.line.status.value === "online";

/** Signs in as a guest if need be, and connects. */
export async function connect(): Promise<Client> {
  const { id } = await signIn();
  return (client.value ??= open(id));
}

/** Starts a free play or a round, and throws if that is refused. */
export async function start(what: Start): Promise<Extract<Answer, { type: "ok" }>> {
  const { connection } = await connect();
  return accepted(await connection.send({ type: "start", ...what }));
}

/** Throws a refusal, by its most specific cause. */
export function accepted(answer: Answer): Extract<Answer, { type: "ok" }> {
  if (answer.type === "refused") throw new Refused(answer.reason ?? answer.code);
  return answer;
}

function open(playerId: string): Client {
  const connection = new Connection(
    {
      dial: () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/ws`),
      stillSignedIn: async () => (await api.me()).player?.id === playerId,
    },
    (message) => {
      if (message.type === "status") hearStatus(message);
    },
  );
  // A change that came while there was no socket was pushed to nobody.
  connection.line.status.subscribe((line) => {
    if (line === "online") void fetchStatus();
  });
  const taps = new Taps(connection, playerId, () => localStorage);
  addEventListener("online", () => connection.line.check());
  addEventListener("offline", () => connection.line.drop());
  addEventListener("storage", () => taps.restore());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) connection.line.check();
  });
  return { connection, taps, guesses: new Guesses(connection, playerId, () => localStorage) };
}
