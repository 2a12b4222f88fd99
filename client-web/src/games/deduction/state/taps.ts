// A player's pending taps and hint requests, from when they are made until the server replies.
import { signal } from "@preact/signals";
import type { Client } from "../../../api/client";
import type { StorageSource } from "../../../browser/storage";
import type { Cell, CommandId, PlayId, RefusalCode, State } from "../../../generated/wire";
import { PendingCommands, type Sender } from "../../../play/pending-commands";

export interface Tap {
  id: CommandId;
  play: PlayId;
  cell: Cell;
  state: State;
  /** The local engine's verdict when the tap was made. Only a forced tap is shown optimistically. */
  forced: boolean;
}

export class Taps {
  /** The latest refusal, until the player moves on. */
  readonly refused = signal<{ tap: Tap; code: RefusalCode }>();
  /** The play for which the server has just declined a hint. */
  readonly hintRefused = signal<PlayId>();
  private readonly taps: PendingCommands<Tap>;
  private readonly hints: PendingCommands<{ id: CommandId; play: PlayId }>;

  constructor(sender: Sender, player: string, storage: StorageSource) {
    this.taps = new PendingCommands(
      sender,
      storage,
      `hunchless.tap.${player}.`,
      ({ play, cell, state }) => ({ type: "tap", play, cell, state }),
      (tap, code) => (this.refused.value = { tap, code }),
    );
    this.hints = new PendingCommands(
      sender,
      storage,
      `hunchless.hint.${player}.`,
      ({ play }) => ({ type: "hint", play }),
      ({ play }) => (this.hintRefused.value = play),
    );
    this.restore();
  }

  get pending() {
    return this.taps.items;
  }

  /** The pending unforced tap, which blocks further taps in its play until the server has counted it. */
  checking(play: PlayId): Tap | undefined {
    return this.pending.value.find((tap) => tap.play === play && !tap.forced);
  }

  make(claim: Omit<Tap, "id">) {
    const repeats = this.pending.value.some((tap) => tap.play === claim.play && tap.cell === claim.cell);
    if (repeats || this.checking(claim.play)) return;
    this.refused.value = undefined;
    this.hintRefused.value = undefined;
    this.taps.add((id) => ({ ...claim, id }));
  }

  awaitsHint(play: PlayId): boolean {
    return this.hints.items.value.some((request) => request.play === play);
  }

  /**
   * Asks for one step, unless one is pending, so that pressing again while offline does not spend all three.
   */
  askHint(play: PlayId) {
    if (this.awaitsHint(play)) return;
    this.hintRefused.value = undefined;
    this.hints.add((id) => ({ id, play }));
  }

  /** Resends what an earlier page load or another tab has stored. */
  restore() {
    this.taps.restore();
    this.hints.restore();
  }
}

/** This page's taps. Undefined until it has connected. */
export const playerTaps = signal<Taps>();

/** Sets `playerTaps`, which resends the stored taps now, and those that another tab stores later. */
export function restoreTaps({ connection, playerId }: Client) {
  const taps = new Taps(connection, playerId, () => localStorage);
  addEventListener("storage", () => taps.restore());
  playerTaps.value = taps;
}
