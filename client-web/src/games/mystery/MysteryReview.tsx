// The hints and guesses of a play whose round is over, or of a rival's play.
import { useEffect, useState } from "preact/hooks";
import type { PlayId } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { membersOf, type InRound } from "../../multiplayer/round";
import { Loading } from "../../ui/Loading";
import { MysteryFeed } from "./feed";
import { GuessList } from "./GuessList";
import { Hints } from "./Hints";
import { Credits } from "./MysteryRules";
import { ShareMystery } from "./ShareMystery";

export function MysteryReview({ session, round, play: id }: InRound & { play: PlayId }) {
  const [refused, setRefused] = useState(false);
  useEffect(() => session.watch(id, () => setRefused(true)), []);
  const feed = session.feedOf(MysteryFeed, id);
  const play = feed?.play.value;
  if (!play && refused) return <p role="alert">{t("mystery-review.refused")}</p>;
  if (!play) return <Loading message={t("mystery-loading")} />;
  return (
    <>
      <Hints play={play} />
      {play.guesses.length === 0 && <p class="quiet">{t("mystery-review.empty")}</p>}
      <GuessList play={play} members={round.mode === "race" ? undefined : membersOf(session)} />
      {id === session.shownPlay.value && !session.watching.value && <ShareMystery play={play} />}
      <Credits />
    </>
  );
}
