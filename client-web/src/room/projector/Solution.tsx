// What a round was about: Mystery's flag, or the board of its best play.
import { api } from "../../api/http";
import { ROOM_GAMES } from "../../games/room-registry";
import type { Member, PlayId, Round } from "../../generated/wire";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { SpoilerGuard } from "../../multiplayer/SpoilerGuard";
import { Themed } from "../../shell/Themed";
import { useLoad } from "../../ui/action";
import { Loading } from "../../ui/Loading";
import { Unfolding } from "./Unfolding";

export function Solution({ session, room, round }: InRoom & { round: Round }) {
  const Answer = ROOM_GAMES[room.game].recap.Solution;
  const play = round.play ?? round.racers.find(({ seat }) => seat === round.placings[0]?.seat)?.play;
  const answer = round.answer && Answer && <Answer answer={round.answer} />;
  const board = play && (
    <SpoilerGuard session={session} round={round}>
      <LoadedReplay play={play} members={room.members} />
    </SpoilerGuard>
  );
  const shown = answer ?? board;
  if (!shown) return null;
  return (
    <section class="panel solution" aria-label={t("stage-solution")}>
      {shown}
    </section>
  );
}

function LoadedReplay({ play, members }: { play: PlayId; members: readonly Member[] }) {
  const { result: replay, error, run } = useLoad(() => api.replay(play));
  if (error) {
    return (
      <>
        <p role="alert">{t("replay-failed")}</p>
        <button class="button" onClick={run}>
          {t("try-again")}
        </button>
      </>
    );
  }
  if (!replay) return <Loading message={t("replay-loading")} />;
  return (
    <Themed theme={replay.theme} states={replay.states} inPage>
      <Unfolding play={play} replay={replay} members={members} />
    </Themed>
  );
}
