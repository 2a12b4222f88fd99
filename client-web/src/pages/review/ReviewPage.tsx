// The page of a board's review. The lesson that is open is a part of its address.
import "./review-page.css";
import { useEffect, useRef } from "preact/hooks";
import { describeError } from "../../api/errors";
import { entryState, navigate, playPath, resultsPath, reviewPath, roomPath } from "../../browser/route";
import { loadReview } from "../../games/deduction/review/load";
import { ReviewView } from "../../games/deduction/review/ReviewView";
import type { PlayId, ReviewedPlay } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { t } from "../../i18n/locale";
import { LoadingPage, Page } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { Themed } from "../../shell/Themed";
import { useLoad } from "../../ui/action";
import { Link } from "../../ui/Link";
import { headingOf } from "../editions/heading";

interface Props {
  id: PlayId;
  lesson?: string;
}

export function ReviewPage({ id, lesson }: Props) {
  const { result, error } = useLoad(() => loadReview(id));
  if (error) return <Problem about="review" {...describeError(error)} />;
  if (!result) return <LoadingPage message={t("review-loading")} />;
  return (
    <Themed theme={result.replay.theme} states={result.replay.states}>
      <Loaded id={id} lesson={lesson} played={result} />
    </Themed>
  );
}

function Loaded({ id, lesson, played }: Props & { played: ReviewedPlay }) {
  const { origin, level, replay } = played;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!lesson) heading.current?.focus({ preventScroll: true });
  }, []);

  // Lessons share one history entry, so that Back always leads to the review behind them.
  function open(next: string) {
    const state = lesson ? entryState() : { overReview: true };
    navigate(reviewPath(id, next), { replace: !!lesson, state, keepScroll: true });
  }
  function close() {
    if (entryState().overReview) history.back();
    else navigate(reviewPath(id), { replace: true, keepScroll: true });
  }

  const room = origin.kind === "room" ? origin.code : undefined;
  const board = played.entrant ? resultsPath(played.entrant.board, id) : playPath(id);
  const facts = [
    room ? t("room-title", { code: room }) : headingOf(origin),
    t("level", { level }),
    `${replay.width}×${replay.height}`,
    formatClock(replay.outcome.elapsed_ms),
  ];
  return (
    <Page title={t("review")}>
      <div class="review-page">
        <header>
          <h1 ref={heading} tabIndex={-1}>
            {t("review")}
          </h1>
          <Link to={room ? roomPath(room) : board} class="button slim">
            {t(room ? "review-to-room" : "review-to-board")}
          </Link>
          <p class="quiet">{facts.join(" · ")}</p>
        </header>
        <ReviewView played={played} open={lesson} onOpen={open} onClose={close} />
        <Link to="/history" class="button">
          {t("section-history")}
        </Link>
      </div>
    </Page>
  );
}
