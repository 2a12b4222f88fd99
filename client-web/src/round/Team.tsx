// The players of a shared play: how many squares, clues in hand or guesses each has to their name.
import type { Seat } from "../generated/wire";
import { t } from "../i18n/locale";
import { tIn } from "../room/game";
import { Avatar } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { DealAgain } from "./DealAgain";
import { membersOf, ownSeat, presenceAt, type InRound } from "./part";

export function Team({ visit, round, countOf }: InRound & { countOf: (seat: Seat) => number }) {
  const split = round.mode === "split";
  const players = membersOf(visit).filter(
    ({ seat, role }) => role === "player" || round.holders.includes(seat),
  );
  return (
    <div class="team">
      <ul aria-label={t("team")} tabIndex={0}>
        {players.map((member) => {
          const { seat } = member;
          const count = countOf(seat);
          const presence = presenceAt(visit, seat);
          const gaveUp = round.gave_up.includes(seat);
          const handless = split && !round.holders.includes(seat);
          const note = gaveUp ? "gave-up" : presence !== "here" ? presence : handless && "handless";
          return (
            <li key={seat} data-own={seat === ownSeat(visit) || undefined} data-note={note || undefined}>
              <Avatar member={member} />
              <bdi>{member.name}</bdi>
              {!handless && (
                <>
                  <b aria-hidden="true">
                    {split && <Icon name="say" />}
                    {count}
                  </b>
                  <span class="unseen">{tIn(visit, split ? "team-holds" : "team-revealed", { count })}</span>
                </>
              )}
              {note && <small>{t(`standing-${note}`)}</small>}
            </li>
          );
        })}
      </ul>
      {split && visit.hosting.value && <DealAgain visit={visit} round={round} />}
    </div>
  );
}
