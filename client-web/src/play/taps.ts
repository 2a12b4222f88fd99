// The taps that the server has yet to answer. They are kept in storage, so that neither going
// offline nor reloading lets a player try a square and then discard the evidence.
import { batch, signal } from "@preact/signals";
import type { Connection } from "../connection/connection";
import { newCommandId } from "../connection/ids";
import type { Cell, CommandId, PlayId, RefusalCode, State } from "../generated/wire";

export interface Tap {
  id: CommandId;
  play: PlayId;
  cell: Cell;
  state: State;
  /** The engine's verdict when the tap was made. Only a forced tap shows before its answer. */
  forced: boolean;
}

export class Taps {
  readonly unanswered = signal<readonly Tap[]>([]);
  /** The latest refusal, until the player moves on. */
  readonly refused = signal<{ tap: Tap; code: RefusalCode }>();
  /** One key for each tap, so that two tabs never overwrite each other's. */
  private readonly prefix: string;

  constructor(
    private readonly connection: Connection,
    player: string,
    private readonly storage: () => Storage,
  ) {
    this.prefix = `hunchless.tap.${player}.`;
    this.restore();
  }

  /** The unforced tap that holds up a play until the server has counted it. */
  checking(play: PlayId): Tap | undefined {
    return this.unanswered.value.find((tap) => tap.play === play && !tap.forced);
  }

  make(claim: Omit<Tap, "id">) {
    const repeats = this.unanswered.value.some((tap) => tap.play === claim.play && tap.cell === claim.cell);
    if (repeats || this.checking(claim.play)) return;
    const tap = { ...claim, id: newCommandId() };
    this.stored((storage) => storage.setItem(this.prefix + tap.id, JSON.stringify(tap)));
    this.refused.value = undefined;
    void this.send(tap);
  }

  /** Takes on the taps that an earlier page or another tab has stored. */
  restore() {
    this.stored((storage) => {
      for (let index = 0; index < storage.length; index++) {
        const key = storage.key(index);
        if (!key?.startsWith(this.prefix)) continue;
        const tap = JSON.parse(storage.getItem(key) ?? "") as Tap;
        if (!this.unanswered.value.some(({ id }) => id === tap.id)) void this.send(tap);
      }
    });
  }

  private async send(tap: Tap) {
    const { id, play, cell, state } = tap;
    this.unanswered.value = [...this.unanswered.value, tap];
    const answer = await this.connection.send({ type: "tap", play, cell, state }, id);
    this.stored((storage) => storage.removeItem(this.prefix + id));
    batch(() => {
      this.unanswered.value = this.unanswered.value.filter((other) => other !== tap);
      if (answer.type === "refused") this.refused.value = { tap, code: answer.code };
    });
  }

  private stored(use: (storage: Storage) => void) {
    try {
      use(this.storage());
    } catch {
      // Storage may be blocked or full. Taps then last as long as the page.
    }
  }
}
