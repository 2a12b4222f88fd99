// Keeps a solo play among those that every page leads back to, until it ends or turns out to be gone.
import { useLayoutEffect } from "preact/hooks";
import { forgetPlay, rememberPlay } from "../browser/in-progress";
import type { Game, Level, Origin, Outcome, PlayId, Refusal } from "../generated/wire";

interface Shown {
  play: PlayId;
  origin: Origin;
  outcome: Outcome | null;
  level?: Level;
}

/** `id` is the play that the address names, if it names one, and `refusal` why that did not open. */
export function useWayBack(game: Game, play: Shown | undefined, id: PlayId | undefined, refusal?: Refusal) {
  useLayoutEffect(() => {
    if (!play || play.origin.kind === "room") return;
    if (play.outcome) forgetPlay(play.play);
    else rememberPlay({ id: play.play, game, origin: play.origin, level: play.level });
  }, [play?.play, !play?.outcome]);
  useLayoutEffect(() => {
    if (id && (refusal?.code === "not_found" || refusal?.code === "forbidden")) forgetPlay(id);
  }, [refusal]);
}
