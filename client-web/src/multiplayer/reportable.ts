// What a member can report in their room: the others, and the lines that they said.
import type { Member } from "../generated/wire";
import { t } from "../i18n/locale";
import { playerName } from "../i18n/player-name";
import type { Reportable } from "../reporting/target";
import { isWaiting } from "./members";
import type { InRoom } from "./room-session";

/** The dialog stays open when a round starts, so it has to say that one has. */
function roundNews({ session, room }: InRoom) {
  return () => {
    const round = session.room.value?.round;
    const hasStarted = round && !round.over && round.number !== room.round?.number;
    return hasStarted && !session.dismissed.value ? t("report-round-started") : undefined;
  };
}

/** Newest first. */
export function reportableLines({ session, room }: InRoom): Reportable {
  const names = new Map(room.members.map(({ seat, name }) => [seat, name]));
  const targets = session.chat.lines.value
    .filter(({ seat }) => seat !== session.seat.value)
    .map(({ number, seat, name, text }) => ({
      ids: { room: room.room, seat, line: number },
      name: names.get(seat) ?? playerName(name),
      text,
    }))
    .reverse();
  return { kind: "chat", targets, news: roundNews({ session, room }) };
}

/** Those who have left are among them, and for the host so are those who wait at the door. */
export function reportableMembers({ session, room }: InRoom, members = room.members): Reportable {
  function noteOn({ seat, role }: Member) {
    if (seat === room.host) return t("member-host");
    return role === "left" ? t("member-left") : undefined;
  }
  const targets = members
    .filter((member) => member.seat !== session.seat.value && (session.hosting.value || !isWaiting(member)))
    .map((member) => ({
      ids: { room: room.room, seat: member.seat },
      name: member.name,
      note: noteOn(member),
    }));
  // Only the host is told which link a board came from.
  const isHostsBoard = room.round?.source?.kind === "shared" && !session.hosting.value;
  const hint = isHostsBoard ? t("report-member.board") : undefined;
  return { kind: "member", targets, hint, news: roundNews({ session, room }) };
}
