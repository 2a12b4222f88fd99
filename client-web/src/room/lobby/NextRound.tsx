// The host's choices for the next round. Everyone else is told whom they are waiting for.
import { start } from "../../api/client";
import { isOff } from "../../api/status";
import { sessionState, useSessionSignal } from "../../browser/session-state";
import { ROOM_GAMES } from "../../games/room-registry";
import type { Start } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { tForGame } from "../../multiplayer/game-messages";
import { nameOf, playersOf, presenceOf } from "../../multiplayer/members";
import type { InRoom } from "../../multiplayer/room-session";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { Choices } from "../../ui/Choices";

const MINUTES = [1, 2, 3, 5, 10, 15, 20, 30, 60];
/** How many players split clues need. This is only for a warning: the server enforces it. */
const SPLIT = { least: 2, most: 8 };

/** The switches that a new round needs. */
const SWITCHES = { deduction: ["rooms"], mystery: ["rooms", "mystery"] } as const;

/**
 * The time limit, or zero for none. Kept in the tab, since a finished round does not say what its limit was.
 */
const minutes = sessionState("time-limit", 0, MINUTES);

export function NextRound({ session, room }: InRoom) {
  const off = SWITCHES[room.game].find(isOff);
  if (off) {
    return (
      <section class="card">
        <FeatureGate name={off} />
      </section>
    );
  }
  if (session.hosting.value) return <HostsForm session={session} room={room} />;
  return (
    <p class="card waiting-for-host" role="status">
      <span class="spinner" />
      {t(room.round ? "round-waiting-next" : "round-waiting-first", { host: nameOf(room, room.host) })}
    </p>
  );
}

function HostsForm({ session, room }: InRoom) {
  const mode = useSessionSignal(
    `mode-after.${room.room}.${room.round?.number ?? 0}`,
    room.round?.mode ?? room.mode,
  );
  const count = playersOf(room).filter(({ seat }) => presenceOf(session.pulse.value, seat) !== "gone").length;
  const splits = count >= SPLIT.least && count <= SPLIT.most;
  const label = t(room.round ? "round-next" : "round-first");
  const begin = (choices?: Start) =>
    start({ room: room.room, mode: mode.value, time_limit: minutes.value * 60 || undefined, ...choices });
  const game = ROOM_GAMES[room.game];
  return (
    <section class="card next-round">
      <h2>{t(room.round ? "lobby-next" : "lobby-first")}</h2>
      <Choices
        label={t("lobby-mode")}
        values={game.modes}
        chosen={mode.value}
        onChoose={(each) => (mode.value = each)}
        word={(each) => (
          <>
            <b>{t(`lobby-${each}`)}</b> <small>{tForGame(session, `lobby-${each}.about`)}</small>{" "}
            {each === "split" && !splits && (
              <small class="obstacle">{t("lobby-split-needs", { count })}</small>
            )}
          </>
        )}
      />
      <game.StartForm session={session} room={room.room} previous={room.round} label={label} start={begin}>
        <TimeLimitField />
      </game.StartForm>
    </section>
  );
}

function TimeLimitField() {
  return (
    <label class="field">
      {t("lobby-limit")}
      <select value={minutes.value} onChange={(event) => (minutes.value = Number(event.currentTarget.value))}>
        <option value={0}>{t("lobby-no-limit")}</option>
        {MINUTES.map((count) => (
          <option value={count}>{t("lobby-minutes", { count })}</option>
        ))}
      </select>
    </label>
  );
}
