// Fetches the replay of a play that is over, and shows it in the board's theme, with the way to its review.
import "./replay.css";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../../api/http";
import type { Member, PlayId, Replay } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { lazyPart } from "../../../shell/controls/lazy";
import { Themed } from "../../../shell/Themed";
import { Loading } from "../../../ui/Loading";
import { Playback } from "./Playback";

const InlineReview = lazyPart(async () => (await import("../review/InlineReview")).InlineReview, ["review"]);

export function ReplayLoader({ play, members }: { play: PlayId; members: readonly Member[] }) {
  const [replay, setReplay] = useState<Replay | "failed" | undefined>(undefined);
  const [reviewing, setReviewing] = useState(false);
  function load() {
    setReplay(undefined);
    api.replay(play).then(setReplay, () => setReplay("failed"));
  }
  useEffect(load, []);

  if (replay === undefined) return <Loading message={t("replay-loading")} />;
  if (replay === "failed") {
    return (
      <>
        <p class="failure" role="alert">
          {t("replay-failed")}
        </p>
        <button class="button" onClick={load}>
          {t("try-again")}
        </button>
      </>
    );
  }
  return (
    <Themed theme={replay.theme} states={replay.states} inPage>
      <button class="button" onClick={() => setReviewing(!reviewing)}>
        {t(reviewing ? "review.to-replay" : "review")}
      </button>
      {reviewing ? <InlineReview play={play} /> : <Playback play={play} replay={replay} members={members} />}
    </Themed>
  );
}
