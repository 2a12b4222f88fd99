// The studio's button that makes the board, and what it says when the server refuses a part of the draft.
import { useRef } from "preact/hooks";
import { boards } from "../../api/boards";
import { describeError, RefusedError } from "../../api/errors";
import { boardPath, navigate } from "../../browser/route";
import type { Level, LinkId } from "../../generated/wire";
import { firstMessage, t } from "../../i18n/locale";
import { Failure, failureAbout } from "../../shell/controls/Failure";
import { coordinateOf } from "../../themes/coordinates";
import { useAction } from "../../ui/action";
import { ActionButton } from "../../ui/ActionButton";
import { writeDraft } from "../boards/draft-storage";
import { extraNames, toDesign, widthOf, type Draft, type Editing } from "./draft";
import { listOf, TooMany } from "./Names";

/** Makes a new board, or with `id` changes that one. */
async function save(draft: Draft, id?: LinkId): Promise<LinkId> {
  if (!id) return boards.create(toDesign(draft));
  await boards.redesign(id, toDesign(draft));
  return id;
}

export function MakeForm({ id, draft, onChange }: Editing & { id?: LinkId }) {
  const sent = useRef<Draft>(draft);
  async function make(wanted: Draft, board?: LinkId) {
    const made = await save(wanted, board);
    writeDraft(undefined, id);
    return made;
  }
  const open = (board: LinkId) => navigate(boardPath(board), { replace: true });
  const action = useAction(() => make((sent.current = draft), id), open);
  // A refusal is of the draft that was sent, and may be untrue of one that has changed since.
  const error = sent.current === draft ? action.error : undefined;
  const atLevel = (level: Level) => {
    onChange((sent.current = { ...draft, level }));
    return make(sent.current, id).then(open);
  };

  const refusal = error instanceof RefusedError ? error : undefined;
  const nearest = refusal?.details.level;
  return (
    <>
      <TooMany draft={draft} />
      {error && <Refusal error={error} draft={draft} />}
      {nearest && (
        <ActionButton
          primary
          label={t("make.at-level", { level: nearest })}
          work={() => atLevel(nearest)}
          renderError={failureAbout("board")}
        />
      )}
      {refusal?.code === "already_played" && (
        <ActionButton
          primary
          label={t("make.copy")}
          work={() => make(draft).then(open)}
          renderError={failureAbout("board")}
        />
      )}
      <button
        class="button primary"
        aria-busy={action.busy}
        disabled={extraNames(draft).length > 0}
        onClick={action.run}
      >
        {action.busy ? t("making-board") : t(id ? "make.save" : "make")}
      </button>
    </>
  );
}

function Refusal({ error, draft }: { error: Error; draft: Draft }) {
  const message = error instanceof RefusedError && firstMessage(`refused.${error.code}`);
  if (!message) return <Failure about="board" {...describeError(error)} />;
  const { cells = [], level } = error.details;
  const width = widthOf(draft);
  const places = cells.map((cell) => coordinateOf(cell, width));
  const name = listOf(
    cells.slice(0, 1).map((cell) => draft.squares[cell]?.name ?? coordinateOf(cell, width)),
  );
  return (
    <p class="failure" role="alert">
      {t(message, { name, places: listOf(places), nearest: level ?? 0, count: cells.length })}
    </p>
  );
}
