// The keyboard shortcuts of the help tools.
import type { Cell } from "../../../generated/wire";
import type { HelpState } from "./help-state";
import { PENCILS, type Suppositions } from "./notes";

/** Whether a key was pressed once, by itself, and outside any field. */
export function isShortcut({ target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): boolean {
  const typing = target instanceof Element && target.matches("input, select, textarea");
  return !(typing || ctrlKey || metaKey || altKey || repeat);
}

interface Targets {
  /** The chosen square, if it is hidden. */
  markable?: Cell;
  supposed: Suppositions;
  hint?: () => void;
}

/** Returns whether the key was a shortcut. */
export function pressHelpKey(
  key: string,
  helpState: HelpState,
  { markable, supposed, hint }: Targets,
): boolean {
  const pencil = PENCILS.find((pencil) => String(pencil) === key);
  if (key === "h") hint?.();
  else if (key === "i") helpState.narrowed.value = !helpState.narrowed.value;
  else if (key === "m") helpState.pencilsOpen.value = !helpState.pencilsOpen.value;
  else if (key === "w") helpState.toggleSupposing();
  else if (key === "backspace") helpState.undoSupposition(supposed);
  else if (key === "delete") helpState.discardWhatIf();
  else if (markable === undefined) return false;
  else if (pencil) helpState.notes.toggleMark(markable, pencil);
  else if (key === "0") helpState.notes.erase(markable);
  else return false;
  return true;
}
