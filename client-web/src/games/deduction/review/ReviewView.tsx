// The review of a board that is over. The engine has worked it out, and this only shows it.
import "./review.css";
import "./lesson.css";
import { useMemo } from "preact/hooks";
import type { ReviewedPlay } from "../../../generated/wire";
import { useReviewContext } from "./context";
import { Crux, SecondLook } from "./Highlights";
import { LessonDialog } from "./LessonDialog";
import { lessonsOf } from "./lessons";
import { Routes } from "./Routes";
import { Steps } from "./Steps";

interface Props {
  played: ReviewedPlay;
  /** The id of the lesson that is open. */
  open?: string;
  onOpen: (lesson: string) => void;
  onClose: () => void;
}

export function ReviewView({ played, open, onOpen, onClose }: Props) {
  const context = useReviewContext(played);
  const lessons = useMemo(() => lessonsOf(played), [played]);
  const lesson = lessons.find(({ id }) => id === open);
  return (
    <div class="review">
      <div class="stack">
        <Routes context={context} />
        <Crux context={context} onOpen={onOpen} />
      </div>
      <div class="stack">
        <SecondLook context={context} onOpen={onOpen} />
        <Steps context={context} onOpen={onOpen} />
      </div>
      {lesson && (
        <LessonDialog
          context={context}
          lesson={lesson}
          siblings={lessons.filter(({ kind }) => kind === lesson.kind)}
          onOpen={onOpen}
          onClose={onClose}
        />
      )}
    </div>
  );
}
