// A player's notes on one play, in localStorage: pencil marks, and clues that they have dimmed or undimmed.
import { signal } from "@preact/signals";
import { withStorage, type StorageSource } from "../../../browser/storage";
import type { Cell, PlayId } from "../../../generated/wire";
import type { ListedClue } from "../state/clue-list";

export const PENCILS = [1, 2, 3, 4] as const;
export type Pencil = (typeof PENCILS)[number];

/** Notes are kept for only this many plays, the most recently edited. */
export const PLAYS_KEPT = 30;
const KEY = "hunchless.notes";

type Dimmable = Pick<ListedClue, "key" | "inspection">;

interface Sheet {
  play: PlayId;
  /** For each square, a bitmask of its pencil marks. */
  marks: Record<Cell, number>;
  /** By clue key, the player's override of the default, which is to dim a spent clue. */
  dimmed: Record<string, boolean | undefined>;
}

function isSheet(value: unknown): value is Sheet {
  const sheet = value as Partial<Sheet> | null;
  return typeof sheet?.play === "string" && sheet.marks instanceof Object && sheet.dimmed instanceof Object;
}

export class Notes {
  private readonly sheet;

  constructor(
    play: PlayId,
    private readonly storage: StorageSource,
  ) {
    const kept = this.kept().find((sheet) => sheet.play === play);
    this.sheet = signal<Sheet>(kept ?? { play, marks: {}, dimmed: {} });
  }

  marks(cell: Cell): Pencil[] {
    return PENCILS.filter((pencil) => this.bits(cell) & (1 << pencil));
  }

  toggleMark(cell: Cell, pencil: Pencil) {
    this.write({ marks: { ...this.sheet.value.marks, [cell]: this.bits(cell) ^ (1 << pencil) } });
  }

  erase(cell: Cell) {
    this.write({ marks: { ...this.sheet.value.marks, [cell]: 0 } });
  }

  isDimmed({ key, inspection }: Dimmable): boolean {
    return this.sheet.value.dimmed[key] ?? inspection?.spent ?? false;
  }

  /** A live clue that is dimmed and then undimmed still dims by itself once it is spent. */
  toggleDimmed(clue: Dimmable) {
    const wanted = !this.isDimmed(clue);
    const byHand = wanted === (clue.inspection?.spent ?? false) ? undefined : wanted;
    this.write({ dimmed: { ...this.sheet.value.dimmed, [clue.key]: byHand } });
  }

  private bits(cell: Cell) {
    return this.sheet.value.marks[cell] ?? 0;
  }

  private kept(): Sheet[] {
    const sheets = withStorage(this.storage, (storage): unknown => JSON.parse(storage.getItem(KEY) ?? "[]"));
    return Array.isArray(sheets) ? sheets.filter(isSheet) : [];
  }

  /**
   * Saves this play's notes. The other plays' are read again first, since another tab may have changed them.
   */
  private write(changes: Partial<Sheet>) {
    const sheet = (this.sheet.value = { ...this.sheet.value, ...changes });
    const sheets = [sheet, ...this.kept().filter(({ play }) => play !== sheet.play)].slice(0, PLAYS_KEPT);
    withStorage(this.storage, (storage) => storage.setItem(KEY, JSON.stringify(sheets)));
  }
}
