// A match's table: the points and wins of its rounds so far, and any handicaps for the next race.
import type { Match } from "../../generated/wire";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { ownSeat } from "../../multiplayer/round";
import { memberAt } from "../../play/members";
import { Avatar } from "../../ui/Avatar";

type Props = InRoom & { match: Match };

/** The table may be long, and a projector may show only its top. */
export function OwnStanding({ session, match: { table } }: Props) {
  const own = table.find(({ seat }) => seat === ownSeat(session));
  if (!own || table.length < 2) return null;
  return <p class="recap-place">{t("recap-place.match", { place: own.place, count: table.length })}</p>;
}

export function MatchTable(props: Props) {
  const { session, room, match } = props;
  const { played, rounds, over } = match;
  const title = over ? t("match-table.final") : t("match-table", { played, count: rounds.length });
  return (
    <section class="card match-table" aria-label={title}>
      <h2>{title}</h2>
      {!over && <OwnStanding {...props} />}
      <div class="placings-scroll" tabIndex={0}>
        <table class="placings">
          <thead>
            <tr>
              {["player", "wins", "points"].map((column) => (
                <th scope="col">{t(`recap-columns.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {match.table.map(({ seat, place, wins, points, handicap }) => {
              const member = memberAt(room.members, seat);
              return (
                <tr key={seat} data-own={seat === ownSeat(session) || undefined}>
                  <th scope="row">
                    <div>
                      <span>{place}</span>
                      {member && <Avatar member={member} />}
                      <span>
                        <bdi>{member?.name}</bdi>{" "}
                        {!over && handicap > 0 && <small>{t("handicap", { percent: handicap })}</small>}
                      </span>
                    </div>
                  </th>
                  <td>{wins}</td>
                  <td>{points}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </section>
  );
}
