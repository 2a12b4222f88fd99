// What a round was about: Mystery's flag, or the board of its best play.
import { useState } from "preact/hooks";
import { api } from "../../api/http";
import { ROOM_GAMES } from "../../games/room-registry";
import type { Member, PlayId, Round } from "../../generated/wire";
import { firstMessage, t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { Themed } from "../../shell/Themed";
import { useLoad } from "../../ui/action";
import { Loading } from "../../ui/Loading";
import { Unfolding } from "./Unfolding";

export function Solution({ session, room, round }: InRoom & { round: Round }) {
  const [wanted, setWanted] = useState(false);
  const Answer = ROOM_GAMES[room.game].recap.Solution;
  const play = round.play ?? round.racers.find(({ seat }) => seat === round.placings[0]?.seat)?.play;
  const tookPart = round.placings.some(({ seat }) => seat === session.seat.value);
  function content() {
    if (round.answer && Answer) return <Answer answer={round.answer} />;
    // A stored board can still be played elsewhere, and a dated one for a ranking.
    if (round.source && !tookPart && !wanted) {
      return (
        <>
          <p>{t(firstMessage(`spoiler.${round.source.kind}`) ?? "spoiler")}</p>
          <button class="button" onClick={() => setWanted(true)}>
            {t("spoiler.show")}
          </button>
        </>
      );
    }
    return play && <LoadedReplay play={play} members={room.members} />;
  }
  const shown = content();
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
