// The host's dialog for moving a hand of clues: from someone who has gone quiet, or to someone who came late.
import { useState } from "preact/hooks";
import type { Seat } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { OrderDialog } from "../../../multiplayer/OrderDialog";
import { holdersOf, moversOf, nameAt, presenceAt, type InRound } from "../../../multiplayer/round";

export function DealAgain({ session, round }: InRound) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class="tool" onClick={() => setOpen(true)}>
        {t("deal")}
      </button>
      {open && <Deal session={session} round={round} onClose={() => setOpen(false)} />}
    </>
  );
}

function Deal({ session, round, onClose }: InRound & { onClose: () => void }) {
  const [wantedFrom, setFrom] = useState<Seat | undefined>(undefined);
  const [wantedTo, setTo] = useState<Seat | undefined>(undefined);
  const holders = holdersOf({ session, round });
  const hands = (seat: Seat) => holders.filter((holder) => holder === seat).length;
  const isHere = (seat: Seat) => presenceAt(session, seat) === "here";

  // Each list is sorted so that the likeliest choice is the default.
  const givers = [...new Set(holders)].sort(
    (a, b) => Number(isHere(a)) - Number(isHere(b)) || hands(b) - hands(a),
  );
  const from = givers.find((seat) => seat === wantedFrom) ?? givers[0] ?? 0;
  const takers = moversOf({ session, round })
    .map(({ seat }) => seat)
    .filter((seat) => seat !== from && isHere(seat))
    .sort((a, b) => hands(a) - hands(b));
  const to = takers.find((seat) => seat === wantedTo) ?? takers[0];

  const choice = (label: string, seats: Seat[], chosen: Seat | undefined, choose: (seat: Seat) => void) => (
    <label class="field">
      {label}
      <select value={chosen} onChange={(event) => choose(Number(event.currentTarget.value))}>
        {seats.map((seat) => (
          <option key={seat} value={seat}>
            {t("deal.choice", { player: nameAt(session, seat), count: hands(seat) })}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <OrderDialog session={session} about="deal" order={{ do: "pass_hand", from, to }} onClose={onClose}>
      <p>{t("deal.about")}</p>
      {choice(t("deal.from"), givers, from, setFrom)}
      {to === undefined ? <p class="quiet">{t("deal.nobody")}</p> : choice(t("deal.to"), takers, to, setTo)}
    </OrderDialog>
  );
}
