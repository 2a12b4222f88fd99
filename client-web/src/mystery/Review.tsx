// The hints and guesses of a play whose round is over.
import { useEffect, useState } from "preact/hooks";
import type { PlayId } from "../generated/wire";
import { t } from "../i18n/locale";
import { membersOf, type InRound } from "../round/part";
import { Loading } from "../ui/Loading";
import { MysteryFeed } from "./feed";
import { GuessList } from "./GuessList";
import { Hints } from "./Hints";
import { Credits } from "./Rules";
import { ShareMystery } from "./ShareMystery";

export function Review({ visit, round, id }: InRound & { id: PlayId }) {
  const [refused, setRefused] = useState(false);
  useEffect(() => visit.watch(id, () => setRefused(true)), []);
  const feed = visit.feedOf(MysteryFeed, id);
  const play = feed?.play.value;
  if (!play)
    return refused ? (
      <p role="alert">{t("mystery-review.refused")}</p>
    ) : (
      <Loading message={t("mystery-loading")} />
    );
  return (
    <>
      <Hints play={play} />
      {play.guesses.length === 0 && <p class="quiet">{t("mystery-review.empty")}</p>}
      <GuessList play={play} members={round.mode === "race" ? undefined : membersOf(visit)} />
      {feed === visit.mystery.value && !visit.watching.value && <ShareMystery play={play} />}
      <Credits />
    </>
  );
}
