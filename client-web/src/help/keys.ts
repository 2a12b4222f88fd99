// The keys of the help tools.
import type { Cell } from "../generated/wire";
import type { Desk } from "./desk";
import { PENCILS } from "./notes";

/** Whether the key was one of them. */
export function pressHelpKey(
  key: string,
  desk: Desk,
  markable: Cell | undefined,
  hint?: () => void,
): boolean {
  const pencil = PENCILS.find((pencil) => String(pencil) === key);
  if (key === "h") hint?.();
  else if (key === "i") desk.narrowed.value = !desk.narrowed.value;
  else if (key === "m") desk.pencilsOut.value = !desk.pencilsOut.value;
  else if (markable === undefined) return false;
  else if (pencil) desk.notes.toggleMark(markable, pencil);
  else if (key === "0") desk.notes.erase(markable);
  else return false;
  return true;
}
