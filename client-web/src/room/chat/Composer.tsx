// The chat's input field, and the reason why a line cannot be sent, if there is one.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TeamId } from "../../generated/wire";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { teamName } from "../../multiplayer/teams";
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

/** In a team race, `team` is this player's, and a line is for it unless they choose everyone. */
export function Composer({ session, room, team }: InRoom & { team?: TeamId }) {
  const [toEveryone, setToEveryone] = useState(false);
  useLayoutEffect(() => setToEveryone(false), [team]);
  const readers = toEveryone ? undefined : team;
  const prompt = readers ? t("team-chat.field", { team: teamName(readers) }) : t("chat-field");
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
    if (!silence) void draft.send((text, id) => session.say(text, id, readers ? "team" : "everyone"));
  }

  return (
    <form class="composer" onSubmit={send}>
      <p class="failure" role="status">
        {obstacle}
      </p>
      {!obstacle && draft.spare.value <= FEW && (
        <p class="quiet">{t("chat-spare", { count: draft.spare.value })}</p>
      )}
      {team && (
        <label class="chat-everyone">
          <input type="checkbox" checked={toEveryone} onChange={() => setToEveryone(!toEveryone)} />
          {t("team-chat.widen")}
        </label>
      )}
      <div class="joined">
        <label class="field">
          <span class="unseen">{prompt}</span>
          <input
            ref={field}
            dir="auto"
            autocomplete="off"
            enterkeyhint="send"
            placeholder={prompt}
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
