// One member at a glance: name, presence, role and score.
import type { Member } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { presenceOf } from "../../multiplayer/members";
import type { InRoom } from "../../multiplayer/room-session";
import { RoomIcon } from "../../multiplayer/RoomIcon";
import { Avatar } from "../../ui/Avatar";

/** `ownName` is the name behind a generated one, for the owner of a class. */
export function MemberLine({
  session,
  room,
  member,
  ownName,
}: InRoom & { member: Member; ownName?: string }) {
  const { seat, role, score } = member;
  const presence = role === "left" ? "gone" : presenceOf(session.pulse.value, seat);
  const notes = [
    seat === session.seat.value && "you",
    seat === room.host && (seat === room.owner ? "host" : "stand-in"),
    seat === room.owner && seat !== room.host && "owner",
    role === "spectator" && "watching",
    role === "left" ? "left" : presence !== "here" && presence,
    member.muted && "muted",
  ].filter((note) => note !== false);
  const scored = room.members.some((each) => each.score > 0) && (role === "player" || score > 0);
  return (
    <>
      <span class="member-face" data-presence={presence}>
        <Avatar member={member} />
        <RoomIcon name={presence} />
      </span>
      <span class="member-words">
        <bdi>{member.name}</bdi>{" "}
        {ownName && ownName !== member.name && <bdi class="own-name">({ownName}) </bdi>}
        {presence === "here" && <span class="unseen">{t("member-here")} </span>}
        {notes.length > 0 && <small>{notes.map((note) => t(`member-${note}`)).join(" · ")}</small>}
      </span>
      {scored && (
        <b class="member-score">
          {score}
          <span class="unseen"> {t("member-points", { count: score })}</span>
        </b>
      )}
    </>
  );
}
