// Chooses the level, size and theme of a new board, and asks for it.
import { sessionState, useSessionSignal } from "../../../browser/session-state";
import type { Level, PlaySnapshot, Size } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { ActionFailure } from "../../../shell/controls/Failure";
import type { Subject } from "../../../shell/controls/problems";
import { THEMES } from "../../../themes/theme";
import { useThemeTitles } from "../../../themes/titles";
import { useAction } from "../../../ui/action";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7];
export const SIDES = [3, 4, 5, 6, 7, 8];
export const ANY_THEME = "";
export const USUAL_BOARD = { level: 3, size: "4x5" };

/** Kept in the tab, since a board does not say whether its theme was chosen or random. */
export const chosenTheme = sessionState("board-theme", ANY_THEME, THEMES);

interface Props<Started> {
  /** Its choices are kept in the tab under this name. */
  name: string;
  /** The board whose level and size are offered first. */
  like?: Pick<PlaySnapshot, "level" | "width" | "height">;
  label: string;
  primary?: boolean;
  about: Subject;
  start: (choice: { level: Level; size: Size; theme?: string }) => Promise<Started>;
  started?: (result: Started) => void;
}

export function BoardForm<Started>({ name, like, label, primary, about, start, started }: Props<Started>) {
  const titles = useThemeTitles();
  const first = like ? { level: like.level, size: `${like.width}x${like.height}` } : USUAL_BOARD;
  const level = useSessionSignal(`${name}.level`, first.level);
  const size = useSessionSignal(`${name}.size`, first.size);
  const action = useAction(
    () => start({ level: level.value, size: size.value, theme: chosenTheme.value || undefined }),
    started,
  );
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
            {SIDES.map((width) => (
              <optgroup label={t("size-columns", { width })}>
                {SIDES.map((height) => (
                  <option value={`${width}x${height}`}>{`${width} × ${height}`}</option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
      </div>
      <label class="field">
        {t("choose-theme")}
        <select
          value={chosenTheme.value}
          onChange={(event) => (chosenTheme.value = event.currentTarget.value)}
        >
          <option value={ANY_THEME}>{t("theme-any")}</option>
          {Array.from(titles, ([id, title]) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <div class="stack">
        <button class={primary ? "button primary" : "button"} aria-busy={action.busy}>
          {action.busy ? t("making-board") : label}
        </button>
        <ActionFailure about={about} action={action} />
      </div>
    </form>
  );
}
