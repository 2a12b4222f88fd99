// The subscriber for a solo deduction play: a dated board, or the play with a given id.
import { signal } from "@preact/signals";
import type { Connection, Reply, Subscriber } from "../../../api/connection";
import type { Command, Game, Message, PlayId, PlaySnapshot, Refusal } from "../../../generated/wire";
import { DeductionFeed } from "./feed";

export type WantedPlay = { play: PlayId } | { mode: "daily" } | { mode: "weekly" | "archive"; day: string };

/** Filters snapshots, since the socket may still deliver one of a board that the player has just left. */
function isWanted(wanted: WantedPlay, { play, origin }: PlaySnapshot): boolean {
  if ("play" in wanted) return play === wanted.play;
  if (wanted.mode === "daily") return origin.kind === "daily";
  // An archive day that was started on the day itself still has the daily as its origin.
  const sameEdition = (origin.kind === "weekly") === (wanted.mode === "weekly");
  return "day" in origin && origin.day === wanted.day && sameEdition;
}

export class SoloDeduction implements Subscriber {
  readonly feed: DeductionFeed;
  /** Set if the wanted play turns out to be of another game. */
  readonly otherGame = signal<{ game: Game; play: PlayId }>();
  readonly refusal = signal<Refusal>();
  /** The latest refusal of the subscribe command, while it is still being retried. */
  readonly retrying = signal<Refusal>();

  constructor(
    private readonly connection: Connection,
    private wanted: WantedPlay,
  ) {
    this.feed = new DeductionFeed(
      (snapshot) => isWanted(this.feed.play.peek() ?? this.wanted, snapshot),
      () => connection.resubscribe(this),
    );
  }

  /** Once a board shows it is resumed by id, so that reconnecting after midnight does not swap it. */
  subscribeCommand(): Command {
    const { wanted } = this;
    return (
      this.feed.resumeCommand() ??
      ("play" in wanted ? { type: "resume", ...wanted } : { type: "start", ...wanted })
    );
  }

  isOver() {
    return Boolean(this.refusal.peek() ?? this.feed.play.peek()?.outcome);
  }

  onRetry(refusal: Refusal) {
    this.retrying.value = refusal;
  }

  onReply(reply: Reply) {
    this.retrying.value = undefined;
    // A switched-off edition refuses to start, but names the play in progress, which may still be resumed.
    if (reply.type === "refused" && reply.play && !("play" in this.wanted)) {
      this.wanted = { play: reply.play };
      this.connection.resubscribe(this);
      return;
    }
    this.refusal.value = reply.type === "refused" ? reply : undefined;
  }

  onMessage(message: Message) {
    this.feed.receive(message);
    if (message.type !== "play" || message.game === "deduction") return;
    if ("play" in this.wanted && this.wanted.play === message.play) this.otherGame.value = message;
  }
}
