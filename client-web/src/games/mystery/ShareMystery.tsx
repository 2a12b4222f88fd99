// The share card of a finished play, with a link that starts a new mystery.
import { mysteryPath } from "../../browser/route";
import type { MysterySnapshot } from "../../generated/wire";
import { ShareCard } from "../../play/ShareCard";
import { sharedLines } from "./share-text";

export function ShareMystery({ play }: { play: MysterySnapshot }) {
  if (play.guesses.length === 0) return null;
  return <ShareCard {...sharedLines(play)} link={location.origin + mysteryPath()} />;
}
