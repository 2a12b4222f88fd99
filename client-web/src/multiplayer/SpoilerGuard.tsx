// Asks before showing a round's board to someone who was not in the round.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { firstMessage, t } from "../i18n/locale";
import type { InRound } from "./round";

/** A stored board can still be played elsewhere, and a dated one for a ranking. */
export const wouldSpoil = ({ session, round }: InRound) =>
  !!round.source && !round.placings.some(({ seat }) => seat === session.seat.value);

export function SpoilerGuard({ children, ...props }: InRound & { children: ComponentChildren }) {
  const [wanted, setWanted] = useState(false);
  if (wanted || !wouldSpoil(props)) return <>{children}</>;
  return (
    <>
      <p>{t(firstMessage(`spoiler.${props.round.source?.kind}`) ?? "spoiler")}</p>
      <button class="button" onClick={() => setWanted(true)}>
        {t("spoiler.show")}
      </button>
    </>
  );
}
