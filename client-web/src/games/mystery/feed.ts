// The event feed of a Mystery play: how each event changes the snapshot.
import type { Message, MysterySnapshot, Snapshot } from "../../generated/wire";
import { EventFeed, outcomeOf } from "../../play/event-feed";

export type MysteryEvent = Extract<Message, { type: "guessed" | "finished" }>;

export class MysteryFeed extends EventFeed<MysterySnapshot, MysteryEvent> {
  protected ofThisGame(snapshot: Snapshot) {
    return snapshot.game === "mystery" ? snapshot : undefined;
  }

  protected isEvent(message: Message): message is MysteryEvent {
    return message.type === "guessed" || message.type === "finished";
  }

  protected apply(play: MysterySnapshot, event: MysteryEvent): MysterySnapshot {
    if (event.type === "finished") return { ...play, outcome: outcomeOf(event), answer: event.answer };
    const hints = event.hint ? [...play.hints, event.hint] : play.hints;
    return { ...play, hints, guesses: [...play.guesses, event] };
  }
}
