// The page's one connection, made when a screen first needs the server.
import { signal } from "@preact/signals";
import { Guesses } from "../mystery/guesses";
import { Taps } from "../play/taps";
import { signIn } from "../player/player";
import { fetchStatus, hearStatus } from "../status/status";
import { checkForUpgrade, checkMessage } from "../upgrade/upgrade";
import { Connection, type Answer } from "./connection";
import { api, Refused } from "./http";
import type { Status } from "./line";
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
  if (answer.type === "refused") throw new Refused(answer.reason ?? answer.code, answer.retry_after_ms);
  return answer;
}

function open(playerId: string): Client {
  const connection = new Connection(
    {
      dial: () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/ws`),
      stillSignedIn: async () => (await api.me()).player?.id === playerId,
    },
    (message) => {
      checkMessage(message);
      if (message.type === "status") hearStatus(message);
    },
  );
  let before: Status | undefined;
  connection.line.status.subscribe((line) => {
    // A change that came while there was no socket was pushed to nobody.
    if (line === "online") void fetchStatus();
    // No upgrade leaves a socket open.
    if (line === "online" && before === "reconnecting") void checkForUpgrade();
    before = line;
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
