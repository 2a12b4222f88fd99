// The players of a shared play, each with their count of squares revealed, clues held or guesses made.
import type { ComponentChildren } from "preact";
import type { Seat } from "../generated/wire";
import { t } from "../i18n/locale";
import { Avatar } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { tForGame } from "./game-messages";
import { absenceAt, membersOf, ownSeat, type InRound } from "./round";

interface Props extends InRound {
  countOf: (seat: Seat) => number;
  /** Buttons for the end of the list. */
  children?: ComponentChildren;
}

export function Team({ session, round, countOf, children }: Props) {
  const split = round.mode === "split";
  const players = membersOf(session).filter(
    ({ seat, role }) => role === "player" || round.holders.includes(seat),
  );
  return (
    <div class="team">
      <ul aria-label={t("team")} tabIndex={0}>
        {players.map((member) => {
          const { seat } = member;
          const count = countOf(seat);

          const handless = split && !round.holders.includes(seat);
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
