// The players of a shared play, each with their count of squares revealed, clues held or guesses made.
import type { ComponentChildren } from "preact";
import type { Seat } from "../generated/wire";
import { t } from "../i18n/locale";
import { Avatar } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { tForGame } from "./game-messages";
import { absenceAt, holdersOf, ownSeat, sharersOf, type InRound } from "./round";

interface Props extends InRound {
  countOf: (seat: Seat) => number;
  /** A button for the start of the list. */
  before?: ComponentChildren;
  /** Buttons for the end of the list. */
  children?: ComponentChildren;
}

export function Team({ session, round, countOf, before, children }: Props) {
  const split = round.mode === "split";
  const holders = holdersOf({ session, round });
  const players = sharersOf({ session, round }).filter(
    ({ seat, role }) => role === "player" || holders.includes(seat),
  );
  return (
    <div class="team">
      {before}
      <ul aria-label={t("team")} tabIndex={0}>
        {players.map((member) => {
          const { seat } = member;
          const count = countOf(seat);

          const handless = split && !holders.includes(seat);
          const note = absenceAt({ session, round }, seat) ?? (handless && "handless");
          return (
            <li key={seat} data-own={seat === ownSeat(session) || undefined} data-note={note || undefined}>
              <Avatar member={member} />
              <bdi>{member.name}</bdi>
              {!handless && (
                <>
                  <b aria-hidden="true">
                    {split && <Icon name="say" />}
                    {count}
                  </b>
                  <span class="unseen">
                    {tForGame(session, split ? "team-holds" : "team-revealed", { count })}
                  </span>
                </>
              )}
              {note && <small>{t(`standing-${note}`)}</small>}
            </li>
          );
        })}
      </ul>
      {children}
    </div>
  );
}
