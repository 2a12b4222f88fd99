// What a screen offers to be reported.
import type { NewReport, ReportKind } from "../generated/wire";

export interface Target {
  /** How the server finds it. */
  ids: Omit<NewReport, "reason">;
  /** Whose it is. */
  name: string;
  /** A line of chat, or a board's title. */
  text?: string;
  /** What tells it from others of the same name, such as a place in a ranking. */
  note?: string;
}

export interface Reportable {
  kind: ReportKind;
  /** Never the player's own. If there are several, the dialog first asks which. */
  targets: readonly Target[];
  /** Advice on which to choose. */
  hint?: string;
  /** News from the page behind the dialog. It is called while rendering, so it may read signals. */
  news?: () => string | undefined;
}
