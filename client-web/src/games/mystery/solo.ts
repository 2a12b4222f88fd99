// The subscriber for a solo Mystery play, and the choice of which play to open.
import { signal } from "@preact/signals";
import { connect, startSolo } from "../../api/client";
import type { Connection, Reply, Subscriber } from "../../api/connection";
import { readPreference, writePreference } from "../../browser/preferences";
import type { Command, Message, PlayId } from "../../generated/wire";
import { MysteryFeed } from "./feed";

export class SoloMystery implements Subscriber {
  readonly feed: MysteryFeed;
  readonly reply = signal<Reply>();

  constructor(
    connection: Connection,
    private readonly play: PlayId,
  ) {
    this.feed = new MysteryFeed(
      (snapshot) => snapshot.play === play,
      () => connection.resubscribe(this),
    );
  }

  subscribeCommand(): Command {
    return this.feed.resumeCommand() ?? { type: "resume", play: this.play };
  }

  isOver() {
    return this.reply.peek()?.type === "refused" || Boolean(this.feed.play.peek()?.outcome);
  }

  onReply(reply: Reply) {
    this.reply.value = reply;
  }

  onMessage(message: Message) {
    this.feed.receive(message);
  }
}

/** Asks the server, since the play may have ended on another device, or belong to an earlier player. */
async function isUnfinished(play: PlayId): Promise<boolean> {
  const { connection } = await connect();
  const solo = new SoloMystery(connection, play);
  const stop = connection.subscribe(solo);
  await new Promise((answered) => solo.reply.subscribe((reply) => reply && answered(reply)));
  stop();
  return solo.feed.play.peek()?.outcome === null;
}

/** The play that this browser began last, if it is still open, or else a new one. */
export async function nextPlay(): Promise<PlayId | undefined> {
  const last = readPreference("mystery");
  if (last && (await isUnfinished(last))) return last;
  const { play } = await startSolo({ mode: "mystery" });
  if (play) writePreference("mystery", play);
  return play;
}
