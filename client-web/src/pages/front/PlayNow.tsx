// The front page's way into a public race, with how many are in one.
import { useSignal } from "@preact/signals";
import { api } from "../../api/http";
import { signIn } from "../../api/player";
import { isOff } from "../../api/status";
import { rememberPublicRoom } from "../../browser/public-rooms";
import { navigate, roomPath } from "../../browser/route";
import { useSessionSignal } from "../../browser/session-state";
import { GAMES } from "../../games/registry";
import type { Game, PlayingNow } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { useAction } from "../../ui/action";
import { Chips } from "../../ui/Choices";
import { usePolling } from "../../ui/usePolling";
import { ModeCard } from "./ModeCards";

const POLL_MS = 15_000;
const GAME_NAMES = Object.keys(GAMES) as Game[];

/** Undefined until the server has answered, and after it has failed to, so that no stale count is shown. */
function usePlayingNow(): PlayingNow | undefined {
  const counts = useSignal<PlayingNow | undefined>(undefined);
  usePolling(async () => (counts.value = await api.playingNow().catch(() => undefined)), POLL_MS);
  return counts.value;
}

async function findRoom(game: Game) {
  await signIn();
  const { code } = await api.matchmaking(game);
  rememberPublicRoom(code);
  return code;
}

export function PlayNow() {
  const counts = usePlayingNow();
  const chosen = useSessionSignal<Game>("public-game", "deduction");
  const game = isOff("mystery") ? "deduction" : chosen.value;
  const join = useAction(
    () => findRoom(game),
    (code) => navigate(roomPath(code)),
  );
  return (
    <ModeCard name="public" title={t("public-title")}>
      <form class="stack" onSubmit={join.run}>
        {!isOff("mystery") && (
          <Chips
            label={t("public-game")}
            values={GAME_NAMES}
            chosen={game}
            onChoose={(each) => (chosen.value = each)}
            word={(each) => (
              <>
                {t(`public-game.${each}`)} {!!counts?.[each] && `· ${counts[each]}`}
              </>
            )}
          />
        )}
        <p class="playing-now" data-busy={!!counts?.[game] || undefined}>
          {counts && t("public-playing", { count: counts[game] })}
        </p>
        <SubmitButton action={join} about="room" label={t("public-play")} primary />
      </form>
    </ModeCard>
  );
}
