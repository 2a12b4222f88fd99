// Follows a room: its members, this player's seat, and the play of its latest round.
import { batch, signal } from "@preact/signals";
import type { Answer, Connection, Follower } from "../connection/connection";
import type { Command, Message, PlaySnapshot, RefusalCode } from "../generated/wire";
import type { RoomCode, RoomSnapshot, Seat } from "../generated/wire";
import { Feed } from "../play/feed";

export class Visit implements Follower {
  readonly room = signal<RoomSnapshot>();
  /** Set once the server has seated the player. `code` is the room's usual spelling. */
  readonly seated = signal<{ code: RoomCode; seat: Seat }>();
  readonly refusal = signal<RefusalCode>();
  readonly feed: Feed;

  constructor(
    connection: Connection,
    private readonly code: string,
  ) {
    this.feed = new Feed(
      (snapshot) => this.isOurs(snapshot),
      () => connection.refresh(this),
    );
  }

  /** Joining again also brings a round that began while the player was away, which resuming would not. */
  ask(): Command {
    return { type: "join", room: this.code };
  }

  answered(answer: Answer) {
    batch(() => {
      this.refusal.value = answer.type === "refused" ? answer.code : undefined;
      if (answer.type === "ok" && answer.room !== undefined && answer.seat !== undefined) {
        this.seated.value = { code: answer.room, seat: answer.seat };
      }
    });
  }

  /** The socket may still carry news of a room visited earlier, so everything is matched by code. */
  received(message: Message) {
    if (message.type !== "room") this.feed.receive(message);
    else if (message.room === this.code) this.room.value = message;
  }

  private isOurs({ origin }: PlaySnapshot) {
    return origin.kind === "room" && origin.code === this.code;
  }
}
