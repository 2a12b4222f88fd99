// Follows a solo play of Mystery, and finds the one to play next.
import { signal } from "@preact/signals";
import { connect, start } from "../connection/client";
import type { Answer, Connection, Follower } from "../connection/connection";
import type { Command, Message, PlayId } from "../generated/wire";
import { recall, remember } from "../page/remembered";
import { MysteryFeed } from "./feed";

export class SoloMystery implements Follower {
  readonly feed: MysteryFeed;
  readonly answer = signal<Answer>();

  constructor(
    connection: Connection,
    private readonly play: PlayId,
  ) {
    this.feed = new MysteryFeed(
      (snapshot) => snapshot.play === play,
      () => connection.refresh(this),
    );
  }

  ask(): Command {
    return this.feed.resume() ?? { type: "resume", play: this.play };
  }

  answered(answer: Answer) {
    this.answer.value = answer;
  }

  received(message: Message) {
    this.feed.receive(message);
  }
}

/** The server is asked, since the play may have ended on another device, or be an earlier player's. */
async function isUnfinished(play: PlayId): Promise<boolean> {
  const { connection } = await connect();
  const solo = new SoloMystery(connection, play);
  const stop = connection.follow(solo);
  await new Promise((answered) => solo.answer.subscribe((answer) => answer && answered(answer)));
  stop();
  return solo.feed.play.peek()?.outcome === null;
}

/** The play that this browser began last, if it is still open, or else a new one. */
export async function nextPlay(): Promise<PlayId | undefined> {
  const last = recall("mystery");
  if (last && (await isUnfinished(last))) return last;
  const { play } = await start({ mode: "mystery" });
  if (play) remember("mystery", play);
  return play;
}
