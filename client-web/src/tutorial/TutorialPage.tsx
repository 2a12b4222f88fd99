// A small board with a coach beside it. It needs no server and no account.
import "./tutorial.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { loadFailureCause } from "../api/upgrade";
import type { PlaySnapshot } from "../generated/wire";
import { Desk } from "../help/desk";
import { Phrases } from "../help/phrases";
import { t } from "../i18n/locale";
import { loadEngine } from "../play/engine";
import { Table } from "../play/Table";
import { Taps } from "../play/taps";
import { LoadingPage, Page } from "../shell/Page";
import { Problem } from "../shell/Problem";
import { Themed } from "../shell/Themed";
import { useTheme } from "../themes/current";
import { labelSquares } from "../themes/labels";
import { Link } from "../ui/Link";
import { ClueWriter } from "../wording/clues";
import { Marked } from "../wording/Marked";
import { lessonAt, LESSONS, type Lesson } from "./lessons";
import { Referee, TUTORIAL } from "./referee";

export function TutorialPage() {
  const ready = useSignal<boolean | undefined>(undefined);
  useEffect(() => void loadEngine().then((loaded) => (ready.value = loaded)), []);
  if (ready.value === undefined) return <LoadingPage message={t("play-loading")} />;
  if (!ready.value) return <Problem about="page" cause={loadFailureCause()} />;
  return (
    <Themed>
      <Tutorial />
    </Themed>
  );
}

function Tutorial() {
  const { feed, taps, desk } = useMemo(() => {
    const referee = new Referee();
    return {
      feed: referee.feed,
      taps: new Taps(referee, TUTORIAL, undefined),
      desk: new Desk(TUTORIAL, undefined),
    };
  }, []);
  const hasDoubted = useSignal(false);
  useSignalEffect(() => {
    if (desk.doubted.value) hasDoubted.value = true;
  });

  const play = feed.play.value;
  if (!play) return null;
  const revealed = play.revealed.map(({ cell }) => cell);
  const lesson = lessonAt(revealed, hasDoubted.value);
  const missed = taps.refused.value?.tap;
  // A refusal is explained whenever it comes, and then the lesson goes on.
  const aside =
    missed && (desk.doubted.value === missed.id ? "what-if" : hasDoubted.value ? undefined : "refused");
  return (
    <Page title={t("tutorial-title")} fitted>
      <Table
        play={play}
        feed={feed}
        taps={taps}
        desk={desk}
        title={t("tutorial-title")}
        pointed={aside ? [] : lesson?.cells.filter((cell) => !revealed.includes(cell))}
        above={lesson && <Coach play={play} lesson={lesson} aside={aside} />}
        next={
          <>
            <p>{t("tutorial-done")}</p>
            <Link to="/daily" class="button primary">
              {t("front-daily")}
            </Link>
          </>
        }
      />
    </Page>
  );
}

function Coach({ play, lesson, aside }: { play: PlaySnapshot; lesson: Lesson; aside?: string }) {
  const theme = useTheme();
  const labels = useMemo(() => labelSquares(theme, play), [theme]);
  const phrases = new Phrases(new ClueWriter(theme.words, labels), theme.words, labels, play.width);
  // A lesson names squares by their places: $A1, $B1 and so on.
  const names = Object.fromEntries(labels.map(({ place }, cell) => [place, phrases.writer.name(cell)]));
  const args = { ...names, answer: theme.words.format("state-1.label"), things: phrases.things(1, 2) };
  return (
    <p class="coach" role="status">
      {!aside && (
        <b class="coach-step">
          {t("lesson-step", { step: LESSONS.indexOf(lesson) + 1, steps: LESSONS.length })}
        </b>
      )}{" "}
      <Marked text={phrases.say(`lesson-${aside ?? lesson.id}`, args)} />
    </p>
  );
}
