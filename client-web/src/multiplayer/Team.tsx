// The players of a shared play: how many squares, clues in hand or guesses each has to their name.
import { DealAgain } from "../games/deduction/round/DealAgain";
import type { Seat } from "../generated/wire";
import { t } from "../i18n/locale";
import { Avatar } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { tForGame } from "./game-messages";
import { membersOf, ownSeat, presenceAt, type InRound } from "./round";

export function Team({ session, round, countOf }: InRound & { countOf: (seat: Seat) => number }) {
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
          const presence = presenceAt(session, seat);
          const gaveUp = round.gave_up.includes(seat);
          const handless = split && !round.holders.includes(seat);
          const note = gaveUp ? "gave-up" : presence !== "here" ? presence : handless && "handless";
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
      {split && session.hosting.value && <DealAgain session={session} round={round} />}
    </div>
  );
}
