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
   * Takes the history that each join and each deletion brings. Older lines go too, since any may have been deleted.
   * The first counts as read, and lines missed while offline as unread.
   */
  loadHistory(history: ChatLine[]) {
    const last = history.at(-1)?.number ?? 0;
    batch(() => {
      this.lines.value = history;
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
