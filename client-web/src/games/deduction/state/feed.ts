// The event feed of a deduction play: how each event changes the snapshot.
import type { Message, PlaySnapshot, Seat, Snapshot } from "../../../generated/wire";
import { EventFeed, outcomeOf } from "../../../play/event-feed";

const EVENTS = ["revealed", "hinted", "mistake", "hand_passed", "shared", "finished"] as const;

export type DeductionEvent = Extract<Message, { type: (typeof EVENTS)[number] }>;

export class DeductionFeed extends EventFeed<PlaySnapshot, DeductionEvent> {
  /** When the lockout after a mistake in a race ends, by this device's clock. Never before the server's. */
  lockedUntil = 0;
  /** Whose mistake that was. Only its event says, so it is not known after a reload. */
  lockedBy?: Seat;

  protected ofThisGame(snapshot: Snapshot) {
    return snapshot.game === "deduction" ? snapshot : undefined;
  }

  protected isEvent(message: Message): message is DeductionEvent {
    return EVENTS.some((type) => type === message.type);
  }

  protected apply(play: PlaySnapshot, event: DeductionEvent): PlaySnapshot {
    switch (event.type) {
      case "revealed": {
        const { cell, state, clue, seat, holder, line } = event;
        const hint = event.ends_hint ? null : play.hint;
        return { ...play, hint, revealed: [...play.revealed, { cell, state, clue, seat, holder, line }] };
      }
      case "hinted":
        return { ...play, hint: event.hint, hints_used: play.hints_used + 1 };
      case "mistake":
        return { ...play, mistakes: play.mistakes + 1, locked_ms: event.locked_ms };
      // The server follows this event with a snapshot, which says which clues have moved.
      case "hand_passed":
        return play;
      case "shared": {
        const shared = { clue: event.clue, shared_by: event.seat };
        const revealed = play.revealed.map((one) => (one.cell === event.cell ? { ...one, ...shared } : one));
        return { ...play, revealed };
      }
      case "finished":
        return { ...play, outcome: outcomeOf(event) };
    }
  }

  protected override publish(play: PlaySnapshot, event?: DeductionEvent) {
    if (!event || event.type === "mistake") this.lockedUntil = play.locked_ms && Date.now() + play.locked_ms;
    if (event?.type === "mistake") this.lockedBy = event.seat;
    else if (play.mistakes !== this.play.peek()?.mistakes) this.lockedBy = undefined;
    super.publish(play, event);
  }
}
