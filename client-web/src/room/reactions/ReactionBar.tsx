// The masthead button that unfolds the quick reactions. With width to spare they are always unfolded.
import "./reactions.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Reaction } from "../../generated/wire";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { ReactionArt, REACTIONS } from "./ReactionArt";

export function ReactionBar({ session, room }: InRoom) {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!open) return;
    const closeOutside = ({ target }: Event) =>
      setOpen(target instanceof Node && !!root.current?.contains(target));
    document.addEventListener("pointerdown", closeOutside);
    document.addEventListener("focusin", closeOutside);
    return () => {
      document.removeEventListener("pointerdown", closeOutside);
      document.removeEventListener("focusin", closeOutside);
    };
  }, [open]);
  if (room.settings.reactions_off || session.me.value?.muted) return null;

  function close() {
    if (open) toggle.current?.focus({ preventScroll: true });
    setOpen(false);
  }

  /** A refusal is not reported: it means that the last reaction has only just gone. */
  function react(reaction: Reaction) {
    void session.orderOnce({ do: "react", reaction });
    close();
  }

  return (
    <div ref={root} class="reaction-bar" onKeyDown={(event) => event.key === "Escape" && close()}>
      <button
        ref={toggle}
        class="room-tool"
        aria-label={t("reactions")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <ReactionArt reaction="laugh" />
      </button>
      <div class="reaction-choices" role="group" aria-label={t("reactions")}>
        {REACTIONS.map((reaction) => (
          <button
            key={reaction}
            aria-label={t(`reaction-${reaction}`)}
            title={t(`reaction-${reaction}`)}
            onClick={() => react(reaction)}
          >
            <ReactionArt reaction={reaction} />
          </button>
        ))}
      </div>
    </div>
  );
}
