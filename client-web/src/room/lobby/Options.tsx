// A game's options and the time limit, behind one disclosure that sums them up.
import { useRef } from "preact/hooks";
import { sessionState } from "../../browser/session-state";
import { t } from "../../i18n/locale";
import type { RoundOptions } from "../../multiplayer/room-game";
import { RoomIcon } from "../../multiplayer/RoomIcon";
import { ChipField } from "../../ui/Choices";

const MINUTES = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];

/**
 * The time limit, or zero for none. Kept in the tab, since a finished round does not say what its limit was.
 */
const minutes = sessionState("time-limit", 0, MINUTES);

export const chosenTimeLimit = () => minutes.value * 60 || undefined;

export function Options({ options: { summary, fields, notes, missing } }: { options: RoundOptions }) {
  const details = useRef<HTMLDetailsElement>(null);
  // A stored board has to be picked, so its field is shown from the start.
  const opensAtFirst = useRef(missing !== undefined);
  const limit = t(minutes.value ? "lobby-minutes" : "lobby-no-limit.summary", { count: minutes.value });
  return (
    <>
      <details
        ref={details}
        class="round-options"
        open={opensAtFirst.current}
        // A browser cannot point to a field at fault while it is folded away.
        onInvalidCapture={() => details.current?.setAttribute("open", "")}
      >
        <summary>
          <span>
            <b>{t("lobby-options")}</b> <small>{[...summary, limit].join(" · ")}</small>
          </span>
          <RoomIcon name="more" />
        </summary>
        <div class="stack">
          {fields}
          <ChipField
            label={t("lobby-limit")}
            values={MINUTES}
            chosen={minutes.value}
            word={(count) => t(count ? "lobby-minutes" : "lobby-no-limit", { count })}
            onChoose={(count) => (minutes.value = count)}
          />
        </div>
      </details>
      {notes}
    </>
  );
}
