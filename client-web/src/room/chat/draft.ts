// The chat line being typed. It is cleared only once the server has accepted it.
import { batch, computed, signal } from "@preact/signals";
import type { Reply } from "../../api/connection";
import { sendRepeatably } from "../../api/ids";
import { syncWithSessionStorage } from "../../browser/session-state";
import type { CommandId, Refusal, RoomCode } from "../../generated/wire";
import { lettersOf } from "../../i18n/letters";

export const MAX_CHARACTERS = 300;

export class Draft {
  readonly text = signal("");
  /** The characters left, counted as the server counts: in grapheme clusters. */
  readonly spare = computed(() => MAX_CHARACTERS - lettersOf(this.text.value.trim()).length);
  /** The line that has had no reply, with its id. */
  readonly unanswered = signal("");
  readonly sending = signal(false);
  /** Why the last send failed. It stays after a rate limit has ended, which may be too soon to read it. */
  readonly refusal = signal<Refusal>();

  async send(say: (text: string, id: CommandId) => Promise<Reply>) {
    const sent = this.text.peek();
    if (this.sending.peek() || !sent.trim() || this.spare.peek() < 0) return;
    this.sending.value = true;
    const reply = await sendRepeatably(this.unanswered, sent, (id) => say(sent.trim(), id));
    batch(() => {
      this.sending.value = false;
      this.refusal.value = reply.type === "refused" ? reply : undefined;
      // Keep whatever was typed while the line was in flight.
      const typed = this.text.peek();
      if (reply.type === "ok" && typed.startsWith(sent)) this.text.value = typed.slice(sent.length);
    });
  }
}

function keptDraft(room: RoomCode): Draft {
  const draft = new Draft();
  syncWithSessionStorage(`draft.${room}`, draft.text, (kept) => kept);
  syncWithSessionStorage(`draft.${room}.unanswered`, draft.unanswered, (kept) => kept);
  // The same words typed afresh are a new line.
  draft.text.subscribe((text) => {
    if (!text) draft.unanswered.value = "";
  });
  return draft;
}

let latest: { room: RoomCode; draft: Draft } | undefined;

/** A draft outlives the panel and the page, so that neither a change of seat nor a reload loses it. */
export function draftFor(room: RoomCode): Draft {
  if (latest?.room !== room) latest = { room, draft: keptDraft(room) };
  return latest.draft;
}
