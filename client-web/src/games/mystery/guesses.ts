// A player's pending guesses, from when they are made until the server replies.
import { signal } from "@preact/signals";
import type { Client } from "../../api/client";
import type { StorageSource } from "../../browser/storage";
import type { CommandId, Country, PlayId, RefusalCode } from "../../generated/wire";
import { PendingCommands, type Sender } from "../../play/pending-commands";

interface PendingGuess {
  id: CommandId;
  play: PlayId;
  country: Country;
}

export class Guesses {
  /** The latest refusal, until the player moves on. */
  readonly refused = signal<{ guess: PendingGuess; code: RefusalCode }>();
  private readonly pending: PendingCommands<PendingGuess>;

  constructor(sender: Sender, player: string, storage: StorageSource) {
    this.pending = new PendingCommands(
      sender,
      storage,
      `hunchless.guess.${player}.`,
      ({ play, country }) => ({ type: "guess", play, country }),
      (guess, code) => (this.refused.value = { guess, code }),
    );
    this.pending.restore();
  }

  checking(play: PlayId): Country | undefined {
    return this.pending.items.value.find((guess) => guess.play === play)?.country;
  }

  /**
   * Returns false while another guess is pending,
   * so that none is spent before the hint that the last one earned.
   */
  make(play: PlayId, country: Country): boolean {
    if (this.checking(play)) return false;
    this.refused.value = undefined;
    this.pending.add((id) => ({ id, play, country }));
    return true;
  }
}

/** This page's guesses. Undefined until it has connected. */
export const playerGuesses = signal<Guesses>();

/** Sets `playerGuesses`, which resends the stored guesses. */
export function restoreGuesses({ connection, playerId }: Client) {
  playerGuesses.value = new Guesses(connection, playerId, () => localStorage);
}
