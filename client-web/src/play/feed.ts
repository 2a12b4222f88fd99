// One play as the server has told it: a snapshot, with each later event folded in, in order.
import { batch, signal } from "@preact/signals";
import type { Command, Message, PlaySnapshot } from "../generated/wire";

const EVENTS = ["revealed", "hinted", "mistake", "hand_passed", "finished"] as const;

export type PlayEvent = Extract<Message, { type: (typeof EVENTS)[number] }>;

export class Feed {
  readonly play = signal<PlaySnapshot>();
  /** The last event since the snapshot, for announcing. */
  readonly latest = signal<PlayEvent>();
  /** When the play began, by this device's clock. For display only. */
  began = 0;
  /** When the lockout after a mistake in a race ends, by this device's clock. Never before the server's. */
  lockedUntil = 0;

  constructor(
    private readonly wants: (snapshot: PlaySnapshot) => boolean,
    private readonly missedEvents: () => void,
  ) {}

  /** The command that asks for whatever came after what is known. */
  resume(): Command | undefined {
    const play = this.play.peek();
    return play && { type: "resume", play: play.play, after: play.seq };
  }

  receive(message: Message) {
    if (message.type === "play") {
      if (this.wants(message)) this.adopt(message);
    } else if (isEvent(message)) {
      const play = this.play.peek();
      if (play?.play !== message.play || message.seq <= play.seq) return;
      if (message.seq > play.seq + 1) this.missedEvents();
      else this.show(after(play, message), message);
    }
  }

  /** The server is right even when its `seq` is lower, as after a restore from backup. */
  private adopt(snapshot: PlaySnapshot) {
    this.began = Date.now() - snapshot.elapsed_ms;
    this.show(snapshot);
  }

  private show(play: PlaySnapshot, event?: PlayEvent) {
    if (!event || event.type === "mistake") this.lockedUntil = play.locked_ms && Date.now() + play.locked_ms;
    batch(() => {
      this.play.value = play;
      this.latest.value = event;
    });
  }
}

function isEvent(message: Message): message is PlayEvent {
  return EVENTS.some((type) => type === message.type);
}

function after(play: PlaySnapshot, event: PlayEvent): PlaySnapshot {
  const next = { ...play, seq: event.seq };
  switch (event.type) {
    case "revealed": {
      const { cell, state, clue, seat, holder } = event;
      const hint = event.ends_hint ? null : play.hint;
      return { ...next, hint, revealed: [...play.revealed, { cell, state, clue, seat, holder }] };
    }
    case "hinted":
      return { ...next, hint: event.hint, hints_used: play.hints_used + 1 };
    case "mistake":
      return { ...next, mistakes: play.mistakes + 1, locked_ms: event.locked_ms };
    // Which clues have moved is in the snapshot that follows.
    case "hand_passed":
      return next;
    case "finished": {
      const { solved, elapsed_ms, mistakes, hints_used, score } = event;
      return { ...next, outcome: { solved, elapsed_ms, mistakes, hints_used, score } };
    }
  }
}
