// Offers a finished play's lines, with a link to a mystery of the reader's own.
import { mysteryPath } from "../browser/route";
import type { MysterySnapshot } from "../generated/wire";
import { Sharing } from "../result/Sharing";
import { sharedLines } from "./sharing";

export function ShareMystery({ play }: { play: MysterySnapshot }) {
  if (play.guesses.length === 0) return null;
  return <Sharing {...sharedLines(play)} link={location.origin + mysteryPath()} />;
}
