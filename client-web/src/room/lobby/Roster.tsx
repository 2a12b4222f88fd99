// The room's members, best score first. A member's line expands to the actions on them.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Member } from "../../generated/wire";
import { searchable } from "../../i18n/letters";
import { t } from "../../i18n/locale";
import { audienceOf, playersOf, scoreboardOf } from "../../multiplayer/members";
import { reportableMembers } from "../../multiplayer/reportable";
import type { InRoom } from "../../multiplayer/room-session";
import { RoomIcon } from "../../multiplayer/RoomIcon";
import { ReportButton } from "../../reporting/ReportButton";
import { useOwnNames } from "../class/overseeing";
import { MemberLine } from "./MemberLine";
import { hasTools, MemberTools } from "./MemberTools";

/** With more members than this, the list gets a search field. */
const CROWD = 12;

export function Headcount({ session, room }: InRoom) {
  const spectators = session.pulse.value?.spectators ?? 0;
  return (
    <div class="headcount">
      <h2>{t("room-players", { count: playersOf(room).length, seats: room.seats })}</h2>
      {spectators > 0 && <p class="quiet">{t("member-spectators", { count: spectators })}</p>}
    </div>
  );
}

export function Roster({ session, room }: InRoom) {
  const sought = useSignal("");
  const allScored = scoreboardOf(room);
  const allWatching = audienceOf(room, session.pulse.value);
  const ownNames = useOwnNames(session, room);
  const matches = ({ name, seat }: Member) =>
    [name, ownNames.get(seat) ?? ""].some((each) => searchable(each).includes(searchable(sought.value)));
  const scoreboard = allScored.filter(matches);
  const audience = allWatching.filter(matches);
  const list = (label: string, members: Member[]) => (
    <ul class="members" aria-label={label}>
      {members.map((member) => (
        <Entry
          key={member.seat}
          session={session}
          room={room}
          member={member}
          ownName={ownNames.get(member.seat)}
        />
      ))}
    </ul>
  );
  return (
    <>
      <div class="report-row">
        <Headcount session={session} room={room} />
        <ReportButton short {...reportableMembers({ session, room })} />
      </div>
      {(allScored.length + allWatching.length > CROWD || sought.value) && (
        <label class="field">
          {t("member-find")}
          <input
            type="search"
            value={sought.value}
            onInput={(event) => (sought.value = event.currentTarget.value)}
          />
        </label>
      )}
      <div class="members-scroll" tabIndex={0} role="group" aria-label={t("lobby-people")}>
        {list(t("roster"), scoreboard)}
        {audience.length > 0 && <h3>{t("member-audience")}</h3>}
        {audience.length > 0 && list(t("member-audience"), audience)}
        {scoreboard.length + audience.length === 0 && <p class="quiet">{t("member-none-found")}</p>}
      </div>
    </>
  );
}

function Entry(props: InRoom & { member: Member; ownName?: string }) {
  const open = useSignal(false);
  const line = useRef<HTMLButtonElement>(null);
  function done() {
    open.value = false;
    line.current?.focus();
  }
  if (!hasTools(props)) {
    return (
      <li>
        <div class="member">
          <MemberLine {...props} />
        </div>
      </li>
    );
  }
  return (
    <li>
      <button ref={line} class="member" aria-expanded={open.value} onClick={() => (open.value = !open.value)}>
        <MemberLine {...props} />
        <RoomIcon name="more" />
      </button>
      {open.value && <MemberTools {...props} done={done} />}
    </li>
  );
}
