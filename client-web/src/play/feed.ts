// What each event does to a play on a board.
import type { Message, PlaySnapshot, Snapshot } from "../generated/wire";
import { Fold, outcomeOf } from "./fold";

const EVENTS = ["revealed", "hinted", "mistake", "hand_passed", "finished"] as const;

export type PlayEvent = Extract<Message, { type: (typeof EVENTS)[number] }>;

export class Feed extends Fold<PlaySnapshot, PlayEvent> {
  /** When the lockout after a mistake in a race ends, by this device's clock. Never before the server's. */
  lockedUntil = 0;

  protected own(snapshot: Snapshot) {
    return snapshot.game === "mystery" ? undefined : snapshot;
  }

  protected isEvent(message: Message): message is PlayEvent {
    return EVENTS.some((type) => type === message.type);
  }

  protected after(play: PlaySnapshot, event: PlayEvent): PlaySnapshot {
    switch (event.type) {
      case "revealed": {
        const { cell, state, clue, seat, holder } = event;
        const hint = event.ends_hint ? null : play.hint;
        return { ...play, hint, revealed: [...play.revealed, { cell, state, clue, seat, holder }] };
      }
      case "hinted":
        return { ...play, hint: event.hint, hints_used: play.hints_used + 1 };
      case "mistake":
        return { ...play, mistakes: play.mistakes + 1, locked_ms: event.locked_ms };
      // Which clues have moved is in the snapshot that follows.
      case "hand_passed":
        return play;
      case "finished":
        return { ...play, outcome: outcomeOf(event) };
    }
  }

  protected override show(play: PlaySnapshot, event?: PlayEvent) {
    if (!event || event.type === "mistake") this.lockedUntil = play.locked_ms && Date.now() + play.locked_ms;
    super.show(play, event);
  }
}
