// A player's guesses, from when they are made until the server has answered them.
import { signal } from "@preact/signals";
import type { StorageSource } from "../browser/storage";
import type { CommandId, Country, PlayId, RefusalCode } from "../generated/wire";
import { Unanswered, type Sender } from "../play/unanswered";

interface Made {
  id: CommandId;
  play: PlayId;
  country: Country;
}

export class Guesses {
  /** The latest refusal, until the player moves on. */
  readonly refused = signal<{ guess: Made; code: RefusalCode }>();
  private readonly unanswered: Unanswered<Made>;

  constructor(sender: Sender, player: string, storage: StorageSource) {
    this.unanswered = new Unanswered(
      sender,
      storage,
      `hunchless.guess.${player}.`,
      ({ play, country }) => ({ type: "guess", play, country }),
      (guess, code) => (this.refused.value = { guess, code }),
    );
    this.unanswered.restore();
  }

  checking(play: PlayId): Country | undefined {
    return this.unanswered.items.value.find((guess) => guess.play === play)?.country;
  }

  /** One at a time, so that no guess is spent before the hint that the last one earned. False if it must wait. */
  make(play: PlayId, country: Country): boolean {
    if (this.checking(play)) return false;
    this.refused.value = undefined;
    this.unanswered.add((id) => ({ id, play, country }));
    return true;
  }
}
