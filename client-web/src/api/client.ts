// The page's single connection to the server, opened when a screen first needs it.
import { signal } from "@preact/signals";
import { syncWithSessionStorage } from "../browser/session-state";
import type { CommandId, Start } from "../generated/wire";
import { Connection, type Reply } from "./connection";
import { refusedBy } from "./ending";
import { causeOf, RefusedError, type Cause } from "./errors";
import { api } from "./http";
import { sendRepeatably } from "./ids";
import { signIn } from "./player";
import type { SocketStatus } from "./socket";
import { fetchStatus, onStatusPushed } from "./status";
import { checkForUpgrade, checkMessage } from "./upgrade";

export interface Client {
  connection: Connection;
  playerId: string;
}

export const client = signal<Client>();

/** Why connecting keeps failing. `blocked`: the server would take a socket, so something on the way does not. */
export const stuckCause = signal<Cause | "blocked">();

export const isOnline = () => client.value?.connection.socket.status.value === "online";

/** Signs in as a guest if need be, and connects. */
export async function connect(): Promise<Client> {
  const { id } = await signIn();
  return (client.value ??= open(id));
}

/** Starts a round, and throws if that is refused. */
export async function start(what: Start, id?: CommandId): Promise<Extract<Reply, { type: "ok" }>> {
  const { connection } = await connect();
  return throwIfRefused(await connection.send({ type: "start", ...what }, id));
}

const unansweredStart = signal("");
syncWithSessionStorage("start", unansweredStart, (kept) => kept);

/** Starts a free play or a Mystery. If the reply is lost, asking again after a reload gets the same play. */
export const startSolo = (what: Start) =>
  sendRepeatably(unansweredStart, JSON.stringify(what), (id) => start(what, id));

/** Throws a `RefusedError` for a refusal, with its `reason` if it has one and otherwise its `code`. */
export function throwIfRefused(reply: Reply): Extract<Reply, { type: "ok" }> {
  if (reply.type === "refused") throw new RefusedError(reply.reason ?? reply.code, reply.retry_after_ms);
  return reply;
}

async function askWhyStuck({ socket }: Connection) {
  const cause = await api.checkSocket().then(() => "blocked" as const, causeOf);
  // A device that knows it is offline needs no explanation, and its board needs the space.
  stuckCause.value = socket.status.peek() === "reconnecting" && navigator.onLine ? cause : undefined;
}

function open(playerId: string): Client {
  const connection: Connection = new Connection(
    {
      create: () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/ws`),
      stillSignedIn: async () => {
        if (connection.socket.stuck.peek()) void askWhyStuck(connection);
        return (await api.me()).player?.id === playerId;
      },
      isVisible: () => !document.hidden,
    },
    (message) => {
      checkMessage(message);
      if (message.type === "status") onStatusPushed(message);
    },
  );
  let before: SocketStatus | undefined;
  connection.socket.status.subscribe((socketStatus) => {
    // The status is pushed only to open sockets, so fetch whatever changed while there was none.
    if (socketStatus === "online") void fetchStatus();
    // A server upgrade closes every socket, so each reconnect may mean a new version.
    if (socketStatus === "online" && before === "reconnecting") void checkForUpgrade();
    if (socketStatus !== "reconnecting") stuckCause.value = undefined;
    if (socketStatus === "signed_out") refusedBy.value = "socket";
    before = socketStatus;
  });

  addEventListener("online", () => connection.socket.check());
  addEventListener("offline", () => connection.socket.drop());

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) connection.socket.check();
  });
  return { connection, playerId };
}
