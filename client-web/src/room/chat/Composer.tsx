// The chat's input field, and the reason why a line cannot be sent, if there is one.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { draftFor, MAX_CHARACTERS, type Draft } from "./draft";

/** The count of characters shows once this few are left. */
const FEW = 50;

function obstacleTo(draft: Draft): string | undefined {
  const spare = draft.spare.value;
  const refusal = draft.refusal.value;
  if (spare < 0) return t("chat-too-long", { count: -spare, most: MAX_CHARACTERS });
  // `silenceOf` reads these two from the room's snapshot, which also tells when they end.
  if (!refusal || refusal.reason === "muted" || refusal.reason === "chat_off") return undefined;
  return t(refusal.code === "rate_limited" ? "chat-too-fast" : "chat-refused");
}

/** The message that says why this player may not chat, if they may not. */
function silenceOf({ session, room }: InRoom): string | undefined {
  if (room.settings.chat_off) return "chat-off";
  return session.me.value?.muted ? "chat-muted" : undefined;
}

export function Composer({ session, room }: InRoom) {
  const draft = draftFor(room.room);
  const field = useRef<HTMLInputElement>(null);
  // On a phone the keyboard would cover the lines that the player came to read.
  useLayoutEffect(() => {
    if (matchMedia("(hover: hover)").matches) field.current?.focus({ preventScroll: true });
  }, []);

  const silence = silenceOf({ session, room });
  const obstacle = silence ? t(silence) : obstacleTo(draft);
  function send(event: Event) {
    event.preventDefault();
    field.current?.focus();
    if (!silence) void draft.send((text, id) => session.say(text, id));
  }

  return (
    <form class="composer" onSubmit={send}>
      <p class="failure" role="status">
        {obstacle}
      </p>
      {!obstacle && draft.spare.value <= FEW && (
        <p class="quiet">{t("chat-spare", { count: draft.spare.value })}</p>
      )}
      <div class="joined">
        <label class="field">
          <span class="unseen">{t("chat-field")}</span>
          <input
            ref={field}
            dir="auto"
            autocomplete="off"
            enterkeyhint="send"
            placeholder={t("chat-field")}
            value={draft.text.value}
            onInput={(event) => (draft.text.value = event.currentTarget.value)}
          />
        </label>
        <button
          class="button slim primary"
          aria-busy={draft.sending.value}
          aria-disabled={silence !== undefined || draft.spare.value < 0}
        >
          {draft.sending.value && <span class="spinner" />}
          {t("chat-send")}
        </button>
      </div>
    </form>
  );
}
