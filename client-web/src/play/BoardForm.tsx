// Chooses the level and size of a new board, and asks for it.
import { useSignal } from "@preact/signals";
import type { Accepted, Level, PlaySnapshot, Size } from "../generated/wire";
import { Failure, useAction, type Subject } from "../page/action";
import { t } from "../wording/language";

const LEVELS = [1, 2, 3, 4, 5, 6, 7];
const SIZES = ["3x3", "3x4", "4x4", "4x5", "5x5", "5x6", "6x6", "6x7", "7x7", "7x8", "8x8"];

interface Props {
  /** The board whose level and size are offered first. */
  like?: PlaySnapshot;
  label: string;
  primary?: boolean;
  about: Subject;
  start: (choice: { level: Level; size: Size }) => Promise<Accepted>;
  started?: (accepted: Accepted) => void;
}

export function BoardForm({ like, label, primary, about, start, started }: Props) {
  const likeSize = like && `${like.width}x${like.height}`;
  const level = useSignal(like?.level ?? 3);
  const size = useSignal(SIZES.find((size) => size === likeSize) ?? "4x5");
  const action = useAction(() => start({ level: level.value, size: size.value }), started);
  return (
    <form class="stack" onSubmit={action.run}>
      <div class="pair">
        <label class="field">
          {t("choose-level")}
          <select value={level.value} onChange={(event) => (level.value = Number(event.currentTarget.value))}>
            {LEVELS.map((level) => (
              <option value={level}>{t("level-choice", { level })}</option>
            ))}
          </select>
        </label>
        <label class="field">
          {t("choose-size")}
          <select value={size.value} onChange={(event) => (size.value = event.currentTarget.value)}>
            {SIZES.map((size) => (
              <option value={size}>{size.replace("x", " × ")}</option>
            ))}
          </select>
        </label>
      </div>
      <button class={primary ? "button primary" : "button"} aria-busy={action.busy}>
        {action.busy ? t("making-board") : label}
      </button>
      <Failure about={about} cause={action.failure} />
    </form>
  );
}
