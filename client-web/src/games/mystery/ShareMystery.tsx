// Offers a finished play's lines, with a link to a mystery of the reader's own.
import { mysteryPath } from "../../browser/route";
import type { MysterySnapshot } from "../../generated/wire";
import { ShareCard } from "../../play/ShareCard";
import { sharedLines } from "./share-text";

export function ShareMystery({ play }: { play: MysterySnapshot }) {
  if (play.guesses.length === 0) return null;
  return <ShareCard {...sharedLines(play)} link={location.origin + mysteryPath()} />;
}
