// A play of any game as the server has told it: a snapshot, with each later event applied in sequence.
import { batch, signal } from "@preact/signals";
import type { Command, Message, PlayId, Seq, Snapshot } from "../generated/wire";

interface Numbered {
  play: PlayId;
  seq: Seq;
}

/**
 * The base of each game's feed. Pass it every message with `receive`, and read `play`.
 *
 * A snapshot that `accepts` allows replaces the play. An event is applied only if its `seq` is the next one. A
 * duplicate is ignored, and a gap calls `onGap`, which should ask the server for what was missed.
 */
export abstract class EventFeed<
  Play extends Numbered & { elapsed_ms: number },
  Event extends Message & Numbered,
> {
  readonly play = signal<Play>();
  /** The last event since the snapshot, for announcing. */
  readonly latest = signal<Event>();
  /** When the play began, by this device's clock. For display only. */
  began = 0;

  constructor(
    private readonly accepts: (snapshot: Play) => boolean,
    private readonly onGap: () => void,
  ) {}

  /** The snapshot, if it is of this game. */
  protected abstract ofThisGame(snapshot: Snapshot): Play | undefined;
  protected abstract isEvent(message: Message): message is Event;
  protected abstract apply(play: Play, event: Event): Play;

  /** The command that asks for the events after the last one applied. Undefined before the first snapshot. */
  resumeCommand(): Command | undefined {
    const play = this.play.peek();
    return play && { type: "resume", play: play.play, after: play.seq };
  }

  receive(message: Message) {
    if (message.type === "play") {
      const snapshot = this.ofThisGame(message);
      if (snapshot && this.accepts(snapshot)) this.adopt(snapshot);
    } else if (this.isEvent(message)) {
      const play = this.play.peek();
      if (!play || play.play !== message.play || message.seq <= play.seq) return;
      if (message.seq > play.seq + 1) this.onGap();
      else this.publish({ ...this.apply(play, message), seq: message.seq }, message);
    }
  }

  /** Replaces the play. The server is right even when its `seq` is lower, as after a restore from backup. */
  private adopt(snapshot: Play) {
    this.began = Date.now() - snapshot.elapsed_ms;
    this.publish(snapshot);
  }

  protected publish(play: Play, event?: Event) {
    batch(() => {
      this.play.value = play;
      this.latest.value = event;
    });
  }
}

export function outcomeOf(event: Extract<Message, { type: "finished" }>) {
  const { solved, elapsed_ms, mistakes, hints_used, score } = event;
  return { solved, elapsed_ms, mistakes, hints_used, score };
}
