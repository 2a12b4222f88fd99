// The latest lines of a room's chat, and which of them the player has yet to read.
import { batch, computed, signal } from "@preact/signals";
import type { ChatLine, Seat } from "../generated/wire";

export const MAX_LINES = 200;

export class Transcript {
  readonly lines = signal<readonly ChatLine[]>([]);
  /**
   * The newest unread line. A player's own lines, and those from before the page joined, are never unread.
   */
  readonly newestUnread = computed(() => this.unread.value.at(-1));
  readonly unread = computed(() =>
    this.lines.value.filter(
      (line) => line.number > (this.readUpTo.value ?? 0) && line.seat !== this.ownSeat(),
    ),
  );
  private readonly readUpTo = signal<number>();

  constructor(private readonly ownSeat: () => Seat | undefined) {}

  /**
   * Merges the history that each join brings.
   * The first counts as read, and lines missed while offline as unread.
   */
  loadHistory(history: ChatLine[]) {
    const older = this.lines.peek().filter((line) => line.number < (history[0]?.number ?? 0));
    const last = history.at(-1)?.number ?? 0;
    batch(() => {
      this.lines.value = [...older, ...history].slice(-MAX_LINES);
      this.readUpTo.value = Math.min(this.readUpTo.peek() ?? last, last);
    });
  }

  append(line: ChatLine) {
    const lines = this.lines.peek();
    if (line.number > (lines.at(-1)?.number ?? -1)) this.lines.value = [...lines, line].slice(-MAX_LINES);
  }

  markRead() {
    const last = this.lines.peek().at(-1);
    if (last) this.readUpTo.value = last.number;
  }
}
