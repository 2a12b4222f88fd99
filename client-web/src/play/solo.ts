// Follows a solo play: today's board, or the play with a given id.
import { signal } from "@preact/signals";
import type { Answer, Connection, Follower } from "../connection/connection";
import type { Command, Message, PlayId, RefusalCode } from "../generated/wire";
import { Feed } from "./feed";

export class Solo implements Follower {
  readonly feed: Feed;
  readonly refusal = signal<RefusalCode>();

  constructor(
    connection: Connection,
    private readonly id?: PlayId,
  ) {
    this.feed = new Feed(
      (snapshot) => {
        const known = this.feed.play.peek()?.play ?? id;
        return known === undefined ? snapshot.origin.kind === "daily" : snapshot.play === known;
      },
      () => connection.refresh(this),
    );
  }

  /** Once a board shows it is resumed by id, so that reconnecting after midnight does not swap it. */
  ask(): Command {
    return (
      this.feed.resume() ?? (this.id ? { type: "resume", play: this.id } : { type: "start", mode: "daily" })
    );
  }

  answered(answer: Answer) {
    this.refusal.value = answer.type === "refused" ? answer.code : undefined;
  }

  received(message: Message) {
    this.feed.receive(message);
  }
}
