// Who the player is in this room: their picture, name and team, and the ways to change the first two.
import "./own-card.css";
import { useSignal } from "@preact/signals";
import type { Member } from "../../generated/wire";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { TeamBadge } from "../../multiplayer/TeamBadge";
import { teamColour, teamName } from "../../multiplayer/teams";
import { ActionFailure } from "../../shell/controls/Failure";
import { useAction } from "../../ui/action";
import { Avatar } from "../../ui/Avatar";
import { avatarOf, avatarPath, AVATARS, type AvatarName } from "../../ui/avatars";
import { Dialog } from "../../ui/Dialog";
import { mayRename, MemberRenameForm } from "./MemberTools";
import { chooseAvatar } from "./own-avatar";

export function OwnCard({ session, room }: InRoom) {
  const open = useSignal<"picture" | "name" | undefined>(undefined);
  const member = session.me.value;
  if (!member) return null;
  const props = { session, room, member };
  const { team } = member;
  const onClose = () => (open.value = undefined);
  const isPupil = room.preset === "class" && member.seat !== room.owner;
  return (
    <section class="card own-card" aria-label={t("own-card")}>
      <div class="own-face">
        <Avatar member={member} />
        <p>
          <small>{t(isPupil ? "own-card.pupil" : "own-card.name")}</small> <bdi>{member.name}</bdi>
        </p>
      </div>
      {team && (
        <p class="own-team" style={{ "--team-colour": teamColour(team) }} role="status">
          <TeamBadge team={team} /> {t("own-card.team", { team: teamName(team) })}
        </p>
      )}
      {isPupil && <p class="quiet">{t("own-card.pupil-about")}</p>}
      {!member.muted && (
        <div class="room-actions">
          <button class="button slim" aria-haspopup="dialog" onClick={() => (open.value = "picture")}>
            {t("own-picture")}
          </button>
          {mayRename(props) && (
            <button class="button slim" aria-haspopup="dialog" onClick={() => (open.value = "name")}>
              {t("own-name")}
            </button>
          )}
        </div>
      )}
      {open.value && (
        <Dialog title={t(`own-${open.value}`)} onClose={onClose}>
          {(close) => (
            <div class="stack">
              <h2>{t(`own-${open.value}`)}</h2>
              {open.value === "name" ? (
                <MemberRenameForm {...props} done={close} />
              ) : (
                <AvatarPicker {...props} done={close} />
              )}
              <button class="button" onClick={close}>
                {t("cancel")}
              </button>
            </div>
          )}
        </Dialog>
      )}
    </section>
  );
}

function AvatarPicker({ session, member, done }: InRoom & { member: Member; done: () => void }) {
  const wanted = useSignal(avatarOf(member));
  const save = useAction(() => chooseAvatar(session, wanted.value), done);
  function choose(name: AvatarName) {
    wanted.value = name;
    save.run();
  }
  return (
    <>
      <ActionFailure about="order" action={save} />
      <div class="avatar-picker">
        {AVATARS.map((name) => (
          <button key={name} aria-pressed={name === avatarOf(member)} onClick={() => choose(name)}>
            <img src={avatarPath(name)} alt={t(`avatar.${name}`)} />
          </button>
        ))}
      </div>
    </>
  );
}
