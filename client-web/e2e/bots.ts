// Players who have a socket but no browser. They find moves as a page's player does: from the frames, with the engine.
import { expect } from "@playwright/test";
import { DeductionFeed } from "../src/games/deduction/state/feed";
import type { Command, Message, PlayId, RoomSnapshot } from "../src/generated/wire";
import { findMove } from "./player";
import type { Server } from "./server";

/** Node's WebSocket takes headers, which a browser's does not. */
const NodeSocket = WebSocket as unknown as new (url: string, init: { headers: object }) => WebSocket;

const newFeed = () =>
  new DeductionFeed(
    () => true,
    () => undefined,
  );

export class Bot {
  room?: RoomSnapshot;
  seat?: number;
  /** The latest play that it was sent, of either game. */
  playId?: PlayId;
  private feed = newFeed();
  private sent = 0;
  private readonly awaited = new Map<string, (reply: Message) => void>();

  private constructor(private readonly socket: WebSocket) {
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data as string) as Message);
  }

  static async join(server: Server, room: string, name: string): Promise<Bot> {
    const signedIn = await fetch(`${server.url}/api/auth/guest`, {
      method: "POST",
      headers: { "Content-Type": "application/json", Origin: server.url },
      body: JSON.stringify({ name }),
    });
    const cookies = signedIn.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
    const headers = { Cookie: cookies.join("; "), Origin: server.url };
    const socket = new NodeSocket(`${server.url.replace("http", "ws")}/api/ws`, { headers });
    const bot = new Bot(socket);
    await new Promise((opened, failed) => Object.assign(socket, { onopen: opened, onerror: failed }));
    bot.seat = (await bot.send({ type: "join", room })).seat;
    return bot;
  }

  private receive(message: Message) {
    if (message.type === "room") this.room = message;
    if (message.type === "play" && message.play !== this.playId) {
      this.playId = message.play;
      this.feed = newFeed();
    }
    this.feed.receive(message);
    if ((message.type === "ok" || message.type === "refused") && message.id)
      this.awaited.get(message.id)?.(message);
  }

  async send(command: Command) {
    const id = `bot-${++this.sent}`;
    const reply = await new Promise<Message>((answered) => {
      this.awaited.set(id, answered);
      this.socket.send(JSON.stringify({ ...command, id }));
    });
    if (reply.type !== "ok") throw new Error(`${command.type} was answered with ${JSON.stringify(reply)}`);
    return reply;
  }

  /** Waits for its play of the round in progress. */
  async dealt() {
    const isDealt = () => {
      const round = this.room?.round;
      const own = round?.play ?? round?.racers.find(({ seat }) => seat === this.seat)?.play;
      return round?.over === false && own !== undefined && own === this.playId;
    };
    await expect.poll(isDealt, { intervals: [25] }).toBe(true);
  }

  /** Makes up to so many forced moves. */
  async advance(moves = Infinity) {
    await this.dealt();
    for (let made = 0; made < moves; made++) {
      const play = this.feed.play.value!;
      const move = findMove(play, true);
      if (!move) return;
      await this.send({ type: "tap", play: play.play, ...move });
      const isShown = () => this.feed.play.value!.revealed.length > play.revealed.length;
      await expect.poll(isShown, { intervals: [5] }).toBe(true);
    }
  }

  /** Makes a mistake, and returns its square. */
  async miss() {
    await this.dealt();
    const play = this.feed.play.value!;
    const move = findMove(play, false)!;
    await expect(this.send({ type: "tap", play: play.play, ...move })).rejects.toThrow("not_forced");
    return move.cell;
  }
}

/** Seats a bot for each name, in order. They stay until the server stops. */
export async function seatBots(server: Server, room: string, names: readonly string[]) {
  const bots: Bot[] = [];
  for (const name of names) bots.push(await Bot.join(server, room, name));
  return bots;
}
