// Fetches the replay of a round that is over. In a race there is one for each racer to choose from.
import "./replay.css";
import { useEffect, useState } from "preact/hooks";
import { api } from "../connection/http";
import type { Member, PlayId, Replay, Round, Seat } from "../generated/wire";
import { Wait } from "../page/Page";
import { memberAt } from "../play/company";
import { Themed } from "../themes/Themed";
import { t } from "../wording/language";
import { Playback } from "./Playback";

interface Props {
  round: Round;
  members: readonly Member[];
  own?: Seat;
}

export function Replays({ round, members, own }: Props) {
  const [wanted, setWanted] = useState(own);
  const racers = round.placings.flatMap(({ seat }) => round.racers.filter((racer) => racer.seat === seat));
  const racer = racers.find(({ seat }) => seat === wanted) ?? racers[0];
  const play = round.play ?? racer?.play;
  if (play === undefined) return null;
  return (
    <section class="card replay" aria-label={t("replay")}>
      <header>
        <h2>{t("replay")}</h2>
        {racer && (
          <label class="field">
            <span class="unseen">{t("replay-whose")}</span>
            <select value={racer.seat} onChange={(event) => setWanted(Number(event.currentTarget.value))}>
              {racers.map(({ seat }) => (
                <option key={seat} value={seat}>
                  {memberAt(members, seat)?.name}
                </option>
              ))}
            </select>
          </label>
        )}
      </header>
      <Fetched key={play} play={play} members={members} />
    </section>
  );
}

function Fetched({ play, members }: { play: PlayId; members: readonly Member[] }) {
  const [replay, setReplay] = useState<Replay | "failed" | undefined>(undefined);
  function load() {
    setReplay(undefined);
    api.replay(play).then(setReplay, () => setReplay("failed"));
  }
  useEffect(load, []);

  if (replay === undefined) return <Wait message={t("replay-loading")} />;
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
    <Themed theme={replay.theme} inPage>
      <Playback play={play} replay={replay} members={members} />
    </Themed>
  );
}
