// Co-op and split clues: one board, and the people around it.
import { useEffect, useMemo } from "preact/hooks";
import { client } from "../api/client";
import type { PlaySnapshot, Seat } from "../generated/wire";
import { Desk } from "../help/desk";
import { t } from "../i18n/locale";
import type { Feed } from "../play/feed";
import { Table } from "../play/Table";
import type { Taps } from "../play/taps";
import { Themed } from "../shell/Themed";
import { Loading } from "../ui/Loading";
import { Briefing } from "./Briefing";
import { GiveUp } from "./GiveUp";
import { News, useNews } from "./News";
import { membersOf, ownSeat, partOf, type InRound } from "./part";
import { usePassing } from "./passing";
import { useTalk } from "./talk";
import { Team } from "./Team";
import { timeLeft } from "./TimeLeft";

export function SharedBoard({ visit, round }: InRound) {
  const [feed, taps] = [visit.feed.value, client.value?.taps];
  const play = feed?.play.value;
  if (!feed || !play || !taps) return <Loading message={t("play-loading")} />;
  return (
    <Themed theme={play.theme} inPage>
      <SharedTable {...{ visit, round, feed, play, taps }} />
    </Themed>
  );
}

function SharedTable({
  visit,
  round,
  feed,
  play,
  taps,
}: InRound & { feed: Feed; play: PlaySnapshot; taps: Taps }) {
  const [part, split] = [partOf({ visit, round }), round.mode === "split"];
  const desk = useMemo(() => new Desk(play.play, () => localStorage), [play.play]);
  const [news, tell] = useNews();
  const talk = useTalk({ visit, round }, play, tell);
  const passing = usePassing({ visit, round }, tell);
  useEffect(() => desk.chosen.subscribe((cell) => visit.focus(cell)), [desk]);

  const countOf = (seat: Seat) =>
    play.revealed.filter((square) => (split ? square.holder : square.seat) === seat).length;
  const attention = visit.pulse.value?.members;
  return (
    <Table
      play={play}
      feed={feed}
      taps={taps}
      desk={desk}
      title={t("round-heading", { number: round.number, mode: round.mode })}
      company={{ members: membersOf(visit), seat: ownSeat(visit), split, attention, talk }}
      above={<Team visit={visit} round={round} countOf={countOf} />}
      terms={{
        hints: part === "playing",
        barred: part !== "playing" && t(`barred-${part}`),
        timer: timeLeft({ visit, round }),
        actions: part === "playing" && <GiveUp visit={visit} round={round} />,
        briefing: split && <Briefing key={passing?.count} visit={visit} round={round} passing={passing} />,
        news: <News news={news} talk={talk} />,
      }}
    />
  );
}
