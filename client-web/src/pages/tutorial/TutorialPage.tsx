// The tutorial: a small board with a coach beside it. It needs no server and no account.
import "./tutorial.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { loadFailureCause } from "../../api/upgrade";
import { HelpPhrases } from "../../games/deduction/help/help-phrases";
import { HelpState } from "../../games/deduction/help/help-state";
import { loadEngine } from "../../games/deduction/state/engine";
import { Taps } from "../../games/deduction/state/taps";
import { DeductionView } from "../../games/deduction/view/DeductionView";
import { ClueWriter } from "../../games/deduction/wording/clue-writer";
import { MarkedText } from "../../games/deduction/wording/MarkedText";
import type { PlaySnapshot } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { LoadingPage, Page } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { Themed } from "../../shell/Themed";
import { useTheme } from "../../themes/current";
import { labelSquares } from "../../themes/labels";
import { Link } from "../../ui/Link";
import { FakeServer, TUTORIAL } from "./fake-server";
import { lessonAt, LESSONS, type Lesson } from "./lessons";
import { loadTutorial, saveTutorial, tabStorage, UNPLAYED } from "./saved-tutorial";

export function TutorialPage() {
  const ready = useSignal<boolean | undefined>(undefined);
  const attempt = useSignal(0);
  useEffect(() => void loadEngine().then((loaded) => (ready.value = loaded)), []);
  if (ready.value === undefined) return <LoadingPage message={t("play-loading")} />;
  if (!ready.value) return <Problem about="page" cause={loadFailureCause()} />;
  return (
    <Themed>
      <Tutorial key={attempt.value} again={() => attempt.value++} />
    </Themed>
  );
}

function Tutorial({ again }: { again: () => void }) {
  const { feed, taps, helpState } = useMemo(() => {
    const fakeServer = new FakeServer();
    return {
      feed: fakeServer.feed,
      taps: new Taps(fakeServer, TUTORIAL, undefined),
      helpState: new HelpState(TUTORIAL, tabStorage),
    };
  }, []);
  const hasSeenCounterExample = useSignal(loadTutorial().hasSeenCounterExample);
  useSignalEffect(() => {
    if (!helpState.disprovedTap.value) return;
    hasSeenCounterExample.value = true;
    saveTutorial({ hasSeenCounterExample: true });
  });
  function restart() {
    saveTutorial(UNPLAYED);
    helpState.notes.clear();
    again();
  }

  const play = feed.play.value;
  if (!play) return null;
  const revealed = play.revealed.map(({ cell }) => cell);
  const lesson = lessonAt(revealed, hasSeenCounterExample.value);
  const missed = taps.refused.value?.tap;
  // A mistake is explained whenever it happens, and then the lesson goes on.
  function asideOnMistake() {
    if (helpState.disprovedTap.value) return "counter-example";
    return missed && !hasSeenCounterExample.value ? "refused" : undefined;
  }
  const aside = asideOnMistake();
  return (
    <Page title={t("tutorial-title")} fitted playing={false}>
      <DeductionView
        play={play}
        feed={feed}
        taps={taps}
        helpState={helpState}
        occasion={t("tutorial-title")}
        pointed={aside ? [] : lesson?.cells.filter((cell) => !revealed.includes(cell))}
        note={lesson && <Coach play={play} lesson={lesson} aside={aside} />}
        next={
          <>
            <p>{t("tutorial-done")}</p>
            <FeatureGate name="puzzles">
              <Link to="/daily" class="button primary">
                {t("front-daily")}
              </Link>
            </FeatureGate>
            <button class="button" onClick={restart}>
              {t("tutorial-again")}
            </button>
          </>
        }
      />
    </Page>
  );
}

function Coach({ play, lesson, aside }: { play: PlaySnapshot; lesson: Lesson; aside?: string }) {
  const theme = useTheme();
  const labels = useMemo(() => labelSquares(theme, play), [theme]);
  const phrases = new HelpPhrases(new ClueWriter(theme.words, labels), theme.words, labels, play.width);
  // A lesson names squares by their coordinates: $A1, $B1 and so on.
  const names = Object.fromEntries(
    labels.map(({ coordinate }, cell) => [coordinate, phrases.writer.name(cell)]),
  );
  const args = { ...names, answer: theme.words.format("state-1.label"), things: phrases.things(1, 2) };
  return (
    <p class="coach" role="status">
      {!aside && (
        <b class="coach-step">
          {t("lesson-step", { step: LESSONS.indexOf(lesson) + 1, steps: LESSONS.length })}
        </b>
      )}{" "}
      <MarkedText text={phrases.format(`lesson-${aside ?? lesson.id}`, args)} />
    </p>
  );
}
