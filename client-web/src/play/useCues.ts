// Plays a sound and a small shake for the events of a play of any game.
import type { ReadonlySignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { setting, systemReducesMotion } from "../browser/settings";
import { playCue, unlockAudio, type Cue } from "../browser/sound";
import type { Message } from "../generated/wire";
import { useEvents } from "./useEvents";

const SHAKE_MS = 360;
const SHAKES: Partial<Record<Cue, string[]>> = {
  missed: ["0", "-4px", "4px", "-4px", "4px", "0"],
  won: ["0 0", "0 -7px", "0 0", "0 -3px", "0 0"],
};

function cueOf(event: Message): Cue | undefined {
  if (event.type === "finished") return event.solved ? "won" : "lost";
  if (event.type === "mistake" || (event.type === "guessed" && !event.correct)) return "missed";
  return event.type === "revealed" ? "right" : undefined;
}

/**
 * `elementToShake` finds what a mistake shakes.
 * A win shakes the page, since in a room a recap replaces the play.
 */
export function useCues<Event extends Message>(
  latest: ReadonlySignal<Event | undefined> | undefined,
  elementToShake: (event: Event) => Element | null | undefined,
) {
  useEffect(() => {
    const leaving = new AbortController();
    for (const gesture of ["click", "keydown"])
      addEventListener(gesture, unlockAudio, { capture: true, signal: leaving.signal });
    return () => leaving.abort();
  }, []);
  useEvents(latest, (event) => {
    const cue = cueOf(event);
    if (!cue) return;
    playCue(cue);
    const translate = SHAKES[cue];
    if (!translate || setting("motion") === "reduced" || systemReducesMotion()) return;
    (cue === "won" ? document.querySelector("main") : elementToShake(event))?.animate(
      { translate },
      SHAKE_MS,
    );
  });
}
