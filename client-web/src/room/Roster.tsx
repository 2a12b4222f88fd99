// Who is in the room and, during a round, how many squares each has revealed.
import type { PlaySnapshot, RoomSnapshot, Seat } from "../generated/wire";
import { t } from "../wording/language";
import { Avatar } from "./Avatar";

export function Roster({ room, seat, play }: { room: RoomSnapshot; seat: Seat; play?: PlaySnapshot }) {
  return (
    <ul class={play ? "roster compact" : "roster"} aria-label={t("roster")} tabIndex={play && 0}>
      {room.members.map((member) => {
        const count = play?.revealed.filter((square) => square.seat === member.seat).length;
        return (
          <li key={member.seat}>
            <Avatar member={member} />
            <bdi>{member.name}</bdi>
            {member.seat === seat && <small>{t("roster-you")}</small>}
            {member.seat === room.host && !play && <small>{t("roster-host")}</small>}
            {count !== undefined && (
              <>
                <b aria-hidden="true">{count}</b>
                <span class="unseen">{t("roster-revealed", { count })}</span>
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}
