// A fake server for the tutorial: it replies to commands on a fixed board, by the local engine's verdicts.
import type { Reply } from "../../api/connection";
import { isForced, withPosition } from "../../games/deduction/state/engine";
import { DeductionFeed } from "../../games/deduction/state/feed";
import tutorial from "../../generated/tutorial.json";
import type { Cell, Command, HintStep, PlaySnapshot, RefusalCode, Square, State } from "../../generated/wire";
import type { Sender } from "../../play/pending-commands";
import { DEFAULT_THEME } from "../../themes/theme";
import { loadTutorial, saveTutorial } from "./saved-tutorial";

export const TUTORIAL = "tutorial";

/** As `Position.hint` gives it. `opens` is every square that its clues force. */
type WholeHint = Pick<HintStep, "clues" | "cell" | "state"> & { opens: Cell[] };

const squares = tutorial.squares as Omit<Square, "seat">[];

export class FakeServer implements Sender {
  readonly feed = new DeductionFeed(
    () => true,
    () => undefined,
  );
  private hint?: WholeHint;

  constructor() {
    const { moves, elapsedMs } = loadTutorial();
    const { width, height, tags, initial } = tutorial;
    this.feed.receive({
      type: "play",
      game: "deduction",
      play: TUTORIAL,
      seq: 0,
      origin: { kind: "free" },
      width,
      height,
      tags,
      level: 1,
      theme: DEFAULT_THEME,
      label_seed: 1,
      opening: [],
      revealed: squares
        .filter(({ cell }) => initial.includes(cell))
        .map((square) => ({ ...square, seat: null, holder: null })),
      mistakes: 0,
      locked_ms: 0,
      hints_used: 0,
      hint: null,
      elapsed_ms: elapsedMs,
      outcome: null,
    });
    for (const move of moves) this.run(move);
  }

  send(command: Command, id = ""): Promise<Reply> {
    const code = this.run(command);
    saveTutorial({ moves: [...loadTutorial().moves, command], elapsedMs: Date.now() - this.feed.began });
    return Promise.resolve(code ? { type: "refused", id, code, message: "" } : { type: "ok", id });
  }

  private run(command: Command): RefusalCode | undefined {
    const play = this.feed.play.peek();
    if (play && command.type === "tap") return this.judge(play, command.cell, command.state);
    return play && command.type === "hint" ? this.nextHint(play) : "bad_request";
  }

  private judge(play: PlaySnapshot, cell: Cell, state: State): RefusalCode | undefined {
    const event = { play: TUTORIAL, seq: play.seq + 1, seat: 0, cell };
    if (!isForced(play, cell, state)) {
      this.feed.receive({ ...event, type: "mistake", locked_ms: 0 });
      return "not_forced";
    }
    const ends_hint = play.hint?.step === 1 ? !!this.hint?.opens.includes(cell) : play.hint?.cell === cell;
    this.feed.receive({
      ...event,
      type: "revealed",
      state,
      clue: squares[cell]?.clue ?? null,
      holder: null,
      ends_hint,
    });
    if (play.revealed.length + 1 === squares.length) {
      const outcome = {
        solved: true,
        elapsed_ms: Date.now() - this.feed.began,
        mistakes: play.mistakes,
        hints_used: play.hints_used,
        score: null,
      };
      this.feed.receive({ type: "finished", play: TUTORIAL, seq: event.seq + 1, ...outcome });
    }
    return undefined;
  }

  private nextHint(play: PlaySnapshot): RefusalCode | undefined {
    if (!play.hint)
      this.hint =
        withPosition(play, (position) => JSON.parse(position.hint()) as WholeHint | null) ?? undefined;
    if (!this.hint) return "unavailable";
    const { clues, cell, state } = this.hint;
    const step = (play.hint?.step ?? 0) + 1;
    const hint = { step, clues, cell: step >= 2 ? cell : null, state: step >= 3 ? state : null };
    if (step <= 3) this.feed.receive({ type: "hinted", play: TUTORIAL, seq: play.seq + 1, seat: 0, hint });
    return undefined;
  }
}
