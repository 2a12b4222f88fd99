// The few buttons of the projector: the host's start, the choice of round, and full screen.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { Dialog } from "../../ui/Dialog";
import { useSecondsUntil } from "../../ui/useNow";
import { NextRound } from "../lobby/NextRound";
import { Teams } from "../lobby/Teams";
import { QuickStart } from "./QuickStart";

interface Props extends InRoom {
  /** Between rounds, whether the screen has the players and the invitation instead of the result. */
  showsPlayers: boolean;
  flip: () => void;
}

export function Controls({ showsPlayers, flip, ...props }: Props) {
  const { session, room } = props;
  const mayStart = session.hosting.value && room.round?.over !== false;
  return (
    <div class="stage-controls">
      {room.next_round_in_ms !== undefined && (
        <NextRace at={session.snapshotAt.value + room.next_round_in_ms} />
      )}
      {room.round?.over && (
        <button class="button" onClick={flip}>
          {t(showsPlayers ? "stage-show.result" : "stage-show.players")}
        </button>
      )}
      {mayStart && <ChooseRound {...props} />}
      {mayStart && <QuickStart {...props} />}
      {document.fullscreenEnabled && <FullScreen />}
    </div>
  );
}

function NextRace({ at }: { at: number }) {
  return (
    <p role="timer">
      {t("public-next")} <b>{useSecondsUntil(at)}</b>
    </p>
  );
}

function ChooseRound(props: InRoom) {
  const open = useSignal(false);
  return (
    <>
      <button class="button" aria-haspopup="dialog" onClick={() => (open.value = true)}>
        {t("stage-choose")}
      </button>
      {open.value && (
        <Dialog title={t("stage-choose")} class="dialog wide" onClose={() => (open.value = false)}>
          {(close) => (
            <>
              <header>
                <h2>{t("stage-choose")}</h2>
                <button class="button" onClick={close}>
                  {t("dismiss")}
                </button>
              </header>
              <div class="stack">
                <NextRound {...props} />
                <Teams {...props} />
              </div>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

const EXPAND = "M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4";
const SHRINK = "M6 2v4H2m12 0h-4V2m0 12v-4h4M2 10h4v4";

function FullScreen() {
  const isFull = useSignal(!!document.fullscreenElement);
  useEffect(() => {
    const note = () => (isFull.value = !!document.fullscreenElement);
    document.addEventListener("fullscreenchange", note);
    return () => document.removeEventListener("fullscreenchange", note);
  }, []);
  function toggle() {
    const change = isFull.value ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    // A browser that refuses leaves the button unpressed.
    change.catch(() => undefined);
  }
  const label = t("stage-full-screen");
  return (
    <button class="button" aria-label={label} title={label} aria-pressed={isFull.value} onClick={toggle}>
      <svg class="glyph" viewBox="0 0 16 16" aria-hidden="true">
        <path d={isFull.value ? SHRINK : EXPAND} />
      </svg>
    </button>
  );
}
