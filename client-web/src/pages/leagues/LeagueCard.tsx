// One league: its ranking, its invitation and its members, with the tools of whoever runs it.
import { api } from "../../api/http";
import { player } from "../../api/player";
import type { League } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { playerName, withPlayerName } from "../../i18n/player-name";
import { ReportButton } from "../../reporting/ReportButton";
import { CopyLinkField } from "../../shell/controls/CopyLinkField";
import { failureAbout } from "../../shell/controls/Failure";
import { ActionButton } from "../../ui/ActionButton";
import { Link } from "../../ui/Link";
import { rankingPath } from "../rankings/query";

export function LeagueCard({ league, refresh }: { league: League; refresh: () => Promise<void> }) {
  const { id, name, invite, members } = league;
  const me = player.value?.id ?? "";
  const isOrganiser = members[0]?.player === me;
  function leaveQuestion() {
    if (members.length === 1) return t("league-leave.last");
    return t(isOrganiser ? "league-leave.runs" : "league-leave.sure");
  }
  const others = members
    .filter((member) => member.player !== me)
    .map((member) => ({ ids: { player: member.player }, name: playerName(member.name) }));
  const remove = (member: string) => api.removeMember(id, member).then(refresh);
  return (
    <section class="card league" aria-label={name}>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <Link to={rankingPath({ period: "daily", league: id })} class="button primary">
        {t("league-ranking")}
      </Link>
      <CopyLinkField key={invite} link={`${location.origin}/join#${invite}`} label={t("league-link")} />
      <div class="report-row">
        <h3>{t("league-members", { count: members.length })}</h3>
        <ReportButton short kind="name" targets={others} />
      </div>
      <ul>
        {members.map(withPlayerName).map((member, index) => (
          <li key={member.player}>
            <span>
              <bdi>{member.name}</bdi> {member.player === me && <small>{t("own-mark")}</small>}{" "}
              {index === 0 && <small>{t("league-runs")}</small>}
            </span>
            {isOrganiser && index > 0 && (
              <ActionButton
                renderError={failureAbout("league")}
                label={t("league-remove")}
                fullLabel={t("league-remove.named", { name: member.name })}
                question={t("league-remove.sure", { name: member.name })}
                work={() => remove(member.player)}
              />
            )}
          </li>
        ))}
      </ul>
      <footer>
        {isOrganiser && (
          <ActionButton
            renderError={failureAbout("league")}
            label={t("league-renew")}
            question={t("league-renew.sure")}
            work={() => api.renewInvite(id).then(refresh)}
          />
        )}
        <ActionButton
          renderError={failureAbout("league")}
          label={t("league-leave")}
          question={leaveQuestion()}
          work={() => remove(me)}
        />
      </footer>
    </section>
  );
}
