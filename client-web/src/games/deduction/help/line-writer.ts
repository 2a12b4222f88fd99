// Words one line of a hint's argument, which applies one clue. The engine decides what follows; this file
// only chooses which of the known facts make that easiest to see.
import type { Cell, Cells, Line, Standing, State, Statement } from "../../../generated/wire";
import type { HelpPhrases } from "./help-phrases";
import { lightCounts, type Spotlight } from "./spotlight";
import type { Passage } from "./steps";
import { inState, intersection, isSameSet, oppositeOf, remainder, without, type Tally } from "./tallies";

/** A tally that an earlier line established, with the number of the step that states it. */
export type Finding = Tally & { step: number };

/** What a line builds on. */
export interface Background {
  revealed: ReadonlyMap<Cell, State>;
  /** The squares that earlier lines have supposed or settled. */
  imagined: ReadonlyMap<Cell, State>;
  /** The earlier tallies that the line uses. */
  recalled: readonly Finding[];
  /** Whether an earlier line has already described these counts. */
  reread: boolean;
}

export class LineWriter {
  private readonly known: ReadonlyMap<Cell, State>;
  private readonly recalled: readonly Finding[];

  constructor(
    private readonly line: Extract<Line, { clue: unknown }>,
    private readonly says: Statement | undefined,
    private readonly background: Background,
    private readonly phrases: HelpPhrases,
  ) {
    this.known = new Map([...background.revealed, ...background.imagined]);
    this.recalled = background.recalled;
  }

  lights(): Spotlight {
    if (this.says) return lightCounts(this.says, this.line.counts);
    const [first, ...rest] = this.recalled;
    return { first: first?.cells, second: rest.flatMap(({ cells }) => cells) };
  }

  /** One passage for each count or tally. The conclusion ends the last. */
  passages(): Passage[] {
    const short = this.argueFromPair() ?? this.argueFromOneCount();
    if (short) return [short];
    const passages = [...this.facts(), ...this.recollections()];
    const last = passages.pop() ?? [];
    return [...passages, [...last, this.conclusion().join(" ")]];
  }

  /** The sentences for a clue about two named squares, one of which is known. */
  private argueFromPair(): string[] | undefined {
    const { says, line, phrases } = this;
    const pair = this.pair();
    const cell = pair?.find((cell) => this.known.has(cell));
    const state = cell === undefined ? undefined : this.known.get(cell);
    if (line.kind !== "settles" || cell === undefined || state === undefined) return undefined;
    if (without(line.cells, pair ?? []).length > 0) return undefined;
    const args = { ...phrases.about(cell, state), outcome: this.outcome() };
    if (says?.kind !== "implies" || cell === says.a) return [phrases.format("why-pair", args)];
    const { name: cause, state: supposed } = phrases.about(says.a, says.a_state);
    const entailed = phrases.writer.state(says.b, says.b_state);
    return [phrases.format("why-backwards", { ...args, cause, supposed, entailed })];
  }

  private pair(): Cells | undefined {
    const { says } = this;
    return says && "a" in says && typeof says.a === "number" && typeof says.b === "number"
      ? [says.a, says.b]
      : undefined;
  }

  /** The sentences for a single count that settles its open squares by itself. */
  private argueFromOneCount(): string[] | undefined {
    const { line, phrases } = this;
    const [count, ...more] = line.counts;
    const left = count && remainder(count);
    if (line.kind !== "settles" || !count || !left || more.length > 0) return undefined;
    const outcome = this.outcome();
    if (without(line.cells, count.open).length > 0) return undefined;
    if (count.cells.length === 1) return this.introduced([phrases.format("why-outright", { outcome })]);
    const { test, cells } = left;
    let how;
    if (!("n" in test)) how = cells.length === 1 ? `parity-${test.op}` : undefined;
    else if (test.n === 0 && test.op !== "ge") how = count.found === 0 ? "so" : "full";
    else if (test.n === cells.length && test.op !== "le") how = "short";
    if (!how) return undefined;
    return [
      ...this.introduced(phrases.standing(count)),
      phrases.format(`why-${how}`, { outcome, count: cells.length }),
    ];
  }

  /** For a `beside` clue, opens the first sentence by saying which squares are counted. */
  private introduced([first = "", ...rest]: Passage): Passage {
    const { says, phrases } = this;
    if (says?.kind !== "beside") return [first, ...rest];
    return [`${phrases.format("why-beside", { direction: says.direction })} ${first}`, ...rest];
  }

  private facts(): Passage[] {
    const { says, line } = this;
    if (!says) return [];
    const pair = this.pair();
    if (pair) return this.alreadyKnown(pair).map((sentence) => [sentence]);
    if (says.kind === "only_one") return this.candidates(says.n);
    const passages = line.counts.map((count) => this.factsOf(count));
    passages.at(-1)?.push(...this.cancelled());
    return passages;
  }

  /** The counts that can still end at `n`. If none can, those that could before this argument began. */
  private candidates(n: number): Passage[] {
    const { line, phrases } = this;
    const canEndAt = (known: ReadonlyMap<Cell, State>) =>
      line.counts.filter(({ cells, state }) => {
        const found = cells.filter((cell) => known.get(cell) === state).length;
        return found <= n && n <= found + cells.filter((cell) => !known.has(cell)).length;
      });
    const still = canEndAt(this.known);
    const shown = still.length > 0 ? still : canEndAt(this.background.revealed);
    const passages = shown.map((count) => phrases.standing(count));
    if (shown.length < line.counts.length) passages.at(-1)?.push(phrases.format("why-no-others", { n }));
    return passages;
  }

  private factsOf(count: Standing): string[] {
    const { says, line, phrases } = this;
    if (says?.kind === "connected" && !count.needs) {
      const members = count.cells.filter((cell) => this.known.get(cell) === count.state);
      if (members.length > 0) return [phrases.known(members, count)];
    }
    const left = remainder(count);
    if (left && this.background.reread)
      return [phrases.format("why-again", { outcome: phrases.tally(left) })];
    const isOutcome =
      line.kind === "bounds" && this.recalled.length === 0 && isSameSet(line.cells, count.open);
    const standing = this.introduced(phrases.standing(count));
    // What a count leaves names its open squares, so they need no sentence of their own.
    const needs = standing.slice(0, 1);
    if (isOutcome) return needs;
    if (!left || count.found === 0) return standing;
    return [...needs, phrases.format("why-leaves", { outcome: phrases.tally(left) })];
  }

  private alreadyKnown(cells: Cells): string[] {
    return cells.flatMap((cell) => {
      const state = this.known.get(cell);
      return state === undefined
        ? []
        : [this.phrases.format("why-known", { outcome: this.phrases.verdict([cell], state) })];
    });
  }

  /** The sentence about open squares that count for both sides of a comparison, and so cancel out. */
  private cancelled(): string[] {
    const [a, b, ...more] = this.line.counts;
    if (!a || !b || more.length > 0 || a.needs || b.needs || a.state !== b.state) return [];
    const shared = intersection(a.open, b.open);
    return shared.length > 0
      ? [this.phrases.format("why-cancels", this.phrases.aboutAll(shared, a.state))]
      : [];
  }

  /** The state in which it is easiest to compare this line's numbers. */
  private countedState(): State {
    return this.line.counts[0]?.state ?? this.recalled[0]?.state ?? 1;
  }

  private recollections(): Passage[] {
    const { phrases, line } = this;
    return this.recalled.map((tally) => {
      const met = line.counts.filter(({ open }) => intersection(open, tally.cells).length > 0);
      const count = met.find(({ state }) => state === tally.state) ?? met[0];
      const turned = inState(tally, count?.state ?? this.countedState());
      const args = { step: tally.step, outcome: phrases.tally(turned) };
      const recall = phrases.format(turned === tally ? "why-recall" : "why-recall-turned", args);
      if (
        !count ||
        count.needs ||
        this.pair() ||
        turned.test.op !== "eq" ||
        !isSameSet(count.open, tally.cells)
      )
        return [recall];
      return [
        recall,
        phrases.format("why-ends-at", { where: phrases.where(count.cells), n: count.found + turned.test.n }),
      ];
    });
  }

  private conclusion(): string[] {
    const { says, line, phrases } = this;
    const demand = this.demand();
    const n = says && "n" in says ? (says.n ?? 0) : 0;
    if (line.kind === "breaks") return [phrases.format("why-breaks", { demand, n })];
    const outcome = this.outcome();
    const difference = this.difference();
    const trial = this.trial();
    if (difference) return [phrases.format("why-difference", { ...difference, outcome })];
    if (trial) return [phrases.format("why-trial", { ...trial, outcome })];
    if (demand === "other" && this.recalled.length === (says ? 0 : 1))
      return [phrases.format("why-so", { outcome })];
    return [...this.overlap(), phrases.format("why-only-if", { demand, n, outcome })];
  }

  /** For a clue about two open squares: what it would make of one if the other were in the wrong state. */
  private trial() {
    const { says, line, phrases } = this;
    const pair = this.pair();
    if (!says || !pair || line.kind !== "settles") return undefined;
    const [cell] = intersection(line.cells, pair);
    const partner = pair.find((square) => square !== cell);
    if (cell === undefined || partner === undefined || line.cells.length > 1) return undefined;
    const wrong = oppositeOf(line.state);
    let follows = says.kind === "alike" ? wrong : line.state;
    if (says.kind === "implies") {
      if (cell === says.a ? wrong !== says.a_state : wrong === says.b_state) return undefined;
      follows = cell === says.a ? says.b_state : oppositeOf(says.a_state);
    }
    const { name: cause, state: supposed } = phrases.about(cell, wrong);
    return { cause, supposed, ...phrases.about(partner, follows) };
  }

  /** The message selector for what the clue requires of counts that have no target number. */
  private demand(): string {
    const { says, line } = this;
    if (says?.kind === "connected") return line.counts[0]?.needs ? "so-many-connected" : "connected";
    if (line.counts.every(({ needs }) => needs)) return "other";
    if (says?.kind === "compare") return says.relation === "more" ? "more" : "equal";
    if (says?.kind === "most") return "more";
    const isTaken = (n: number) => line.counts.some(({ found, open }) => found === n && open.length === 0);
    if (says?.kind === "only_one" && isTaken(says.n)) return "only";
    return says?.kind === "only" || says?.kind === "only_one" ? says.kind : "other";
  }

  /** The tallies that this line compares, smaller first, if there are exactly two. */
  private twoTallies(): [Tally, Tally] | undefined {
    const [smaller, larger, ...more] = [
      ...this.line.counts.flatMap((count) => remainder(count) ?? []),
      ...this.recalled,
    ]
      .map((tally) => inState(tally, this.countedState()))
      .sort((a, b) => a.cells.length - b.cells.length);
    return smaller && larger && more.length === 0 ? [smaller, larger] : undefined;
  }

  /** Subtracts an exact tally from one that contains it, which gives a tally of the remaining squares. */
  private difference() {
    const { line, phrases } = this;
    const [inner, outer] = this.twoTallies() ?? [];
    if (line.kind === "breaks" || inner?.test.op !== "eq" || outer?.test.op !== "eq") return undefined;
    const extra = without(outer.cells, inner.cells);
    const left = outer.test.n - inner.test.n;
    const settlesAll = line.kind === "settles" && (left === 0 || left === extra.length);
    const explains = settlesAll
      ? without(line.cells, extra).length === 0
      : line.kind === "bounds" && isSameSet(line.cells, extra);
    if (!explains || without(inner.cells, outer.cells).length > 0) return undefined;
    const things = phrases.things(outer.state, left);
    return { names: phrases.names(extra), outer: outer.test.n, inner: inner.test.n, left, things };
  }

  /** The sentence that names the squares by which two overlapping tallies differ. */
  private overlap(): string[] {
    const [a, b] = this.twoTallies() ?? [];
    if (!a || !b || intersection(a.cells, b.cells).length < 2 || isSameSet(a.cells, b.cells)) return [];
    const names = this.phrases.names([...without(a.cells, b.cells), ...without(b.cells, a.cells)]);
    return [this.phrases.format("why-overlap", { names })];
  }

  private outcome(): string {
    const { line, phrases } = this;
    if (line.kind === "breaks") return "";
    return line.kind === "settles" ? phrases.verdict(line.cells, line.state) : phrases.tally(line);
  }
}
