// A player's boards that have a link, each of which can be withdrawn.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { LinkSummary } from "../generated/wire";
import { formatBoard, formatCount, formatInstant } from "./format";
import { WithdrawBoardButton } from "./moderation-buttons";
import { Badge, Card } from "./parts";

export function PlayerBoards({ boards, onChange }: { boards: LinkSummary[]; onChange: () => Promise<void> }) {
  const outcome = useSignal("");
  const status = useRef<HTMLParagraphElement>(null);
  /** The board's row goes, and its button with it, so the outcome takes the focus. */
  async function onDone(text: string) {
    outcome.value = text;
    await onChange();
    status.current?.focus();
  }
  return (
    <Card title="Boards">
      <p ref={status} class="outcome" role="status" tabIndex={-1}>
        {outcome.value}
      </p>
      {boards.length === 0 ? (
        <p class="quiet">They have no board with a link.</p>
      ) : (
        <ul class="items" aria-label="Boards">
          {boards.map(({ board, title, size, level, players, created_at, closed }) => (
            <li key={board}>
              <p>
                <strong>{title === null ? "Untitled" : <bdi>{title}</bdi>}</strong> <code>{board}</code>{" "}
                {closed && <Badge text="Closed" />}
                <br />
                <span class="quiet">
                  {formatBoard(size, level)} · {formatCount(players, "player")} · {formatInstant(created_at)}
                </span>
              </p>
              <div class="row">
                <WithdrawBoardButton board={board} onDone={onDone} />
              </div>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
