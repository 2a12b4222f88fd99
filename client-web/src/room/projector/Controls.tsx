// The few buttons of the projector: the host's start, the choice of round, and the way back to the players.
import { useSignal } from "@preact/signals";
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
