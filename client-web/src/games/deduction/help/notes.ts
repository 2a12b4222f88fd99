// A player's notes on one play, in localStorage:
// pencil marks, a what-if, clues that they have dimmed or undimmed, and their mistakes.
import { signal } from "@preact/signals";
import { withStorage, type StorageSource } from "../../../browser/storage";
import type { Cell, PlayId, State } from "../../../generated/wire";
import type { ListedClue } from "../state/clue-list";
import type { Tap } from "../state/taps";

export const PENCILS = [1, 2, 3, 4] as const;
export type Pencil = (typeof PENCILS)[number];

/** Notes are kept for only this many plays, the most recently edited. */
export const PLAYS_KEPT = 30;
const KEY = "hunchless.notes";

/** The states of a what-if, in the order in which they were pencilled. */
export type Suppositions = ReadonlyMap<Cell, State>;

type Dimmable = Pick<ListedClue, "key" | "inspection">;

interface Sheet {
  play: PlayId;
  /** For each square, a bitmask of its pencil marks. */
  marks: Record<Cell, number>;
  /** By clue key, the player's override of the default, which is to dim a spent clue. */
  dimmed: Record<string, boolean | undefined>;
  /** The latest mistake on each square, with the number of squares that were revealed then. */
  missed?: Record<Cell, { tap: Tap; revealed: number }>;
  supposed?: [Cell, State][];
}

function isSheet(value: unknown): value is Sheet {
  const sheet = value as Partial<Sheet> | null;
  return typeof sheet?.play === "string" && sheet.marks instanceof Object && sheet.dimmed instanceof Object;
}

const blankSheet = (play: PlayId): Sheet => ({ play, marks: {}, dimmed: {} });

export class Notes {
  private readonly sheet;
  /** What the storage last held. While that stands, notes that could not be saved are kept in memory. */
  private seen?: string | null;

  constructor(
    play: PlayId,
    private readonly storage: StorageSource,
  ) {
    this.sheet = signal(blankSheet(play));
    this.refresh();
  }

  /** Takes in what another tab has written. */
  refresh() {
    const stored = withStorage(this.storage, (storage) => storage.getItem(KEY));
    if (stored === this.seen) return;
    this.seen = stored;
    const { play } = this.sheet.peek();
    this.sheet.value = this.kept().find((sheet) => sheet.play === play) ?? blankSheet(play);
  }

  marks(cell: Cell): Pencil[] {
    return PENCILS.filter((pencil) => this.bits(cell) & (1 << pencil));
  }

  toggleMark(cell: Cell, pencil: Pencil) {
    this.write(({ marks }) => ({ marks: { ...marks, [cell]: this.bits(cell) ^ (1 << pencil) } }));
  }

  erase(cell: Cell) {
    this.write(({ marks }) => ({ marks: { ...marks, [cell]: 0 } }));
  }

  clear() {
    this.write(() => ({ marks: {}, dimmed: {}, missed: {}, supposed: [] }));
  }

  get supposed(): Suppositions {
    return new Map(this.sheet.value.supposed);
  }

  /** A square whose state is changed keeps its place in the order. */
  suppose(cell: Cell, state: State | undefined) {
    this.write((sheet) => {
      const supposed = new Map(sheet.supposed);
      if (state === undefined) supposed.delete(cell);
      else supposed.set(cell, state);
      return { supposed: [...supposed] };
    });
  }

  /** Steps a square through the first state, the second, and none. */
  supposeNext(cell: Cell) {
    const state = this.supposed.get(cell);
    this.suppose(cell, state === undefined ? 0 : state === 0 ? 1 : undefined);
  }

  toggleSupposed(cell: Cell, state: State) {
    this.suppose(cell, this.supposed.get(cell) === state ? undefined : state);
  }

  discardSupposed() {
    this.write(() => ({ supposed: [] }));
  }

  /** It lapses with the next square, since whether it still had a counter-example would be a free hint. */
  mistakeOn(cell: Cell, revealed: number): Tap | undefined {
    const mistake = this.sheet.value.missed?.[cell];
    return mistake?.revealed === revealed ? mistake.tap : undefined;
  }

  addMistake(tap: Tap, revealed: number) {
    this.write(({ missed }) => ({ missed: { ...missed, [tap.cell]: { tap, revealed } } }));
  }

  isDimmed({ key, inspection }: Dimmable): boolean {
    return this.sheet.value.dimmed[key] ?? inspection?.spent ?? false;
  }

  /** A live clue that is dimmed and then undimmed still dims by itself once it is spent. */
  toggleDimmed(clue: Dimmable) {
    const wanted = !this.isDimmed(clue);
    const byHand = wanted === (clue.inspection?.spent ?? false) ? undefined : wanted;
    this.write(({ dimmed }) => ({ dimmed: { ...dimmed, [clue.key]: byHand } }));
  }

  private bits(cell: Cell) {
    return this.sheet.value.marks[cell] ?? 0;
  }

  private kept(): Sheet[] {
    const sheets = withStorage(this.storage, (storage): unknown => JSON.parse(storage.getItem(KEY) ?? "[]"));
    return Array.isArray(sheets) ? sheets.filter(isSheet) : [];
  }

  /** Applies a change to the notes as they are stored now, since another tab may have changed them. */
  private write(change: (sheet: Sheet) => Partial<Sheet>) {
    this.refresh();
    const sheet = (this.sheet.value = { ...this.sheet.value, ...change(this.sheet.value) });
    const sheets = [sheet, ...this.kept().filter(({ play }) => play !== sheet.play)].slice(0, PLAYS_KEPT);
    withStorage(this.storage, (storage) => {
      const text = JSON.stringify(sheets);
      storage.setItem(KEY, text);
      this.seen = text;
    });
  }
}
