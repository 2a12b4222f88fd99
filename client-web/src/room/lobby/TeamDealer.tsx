// The host's tools for making teams: how many, dealing them, and clearing them.
import { t } from "../../i18n/locale";
import { OrderButton } from "../../multiplayer/OrderButton";
import type { InRoom } from "../../multiplayer/room-session";
import { describeTeams, TEAMS } from "./round-cards";
import { wantedTeams, wantTeams } from "./team-count";

export function TeamDealer({ session, room, players }: InRoom & { players: number }) {
  const teams = wantedTeams(room, players);
  function step(name: string, sign: string, count: number) {
    const fits = count >= TEAMS.least && count <= Math.min(TEAMS.most, Math.max(players, teams));
    return (
      <button
        class="room-tool"
        aria-label={t(`teams-count.${name}`)}
        aria-disabled={!fits}
        onClick={() => fits && wantTeams(room, count)}
      >
        {sign}
      </button>
    );
  }
  return (
    <>
      <div class="stepper" role="group" aria-label={t("teams-count")} data-repeatable>
        {step("fewer", "−", teams - 1)}
        <output>{teams > players ? t("teams-sizes.bare", { teams }) : describeTeams(teams, players)}</output>
        {step("more", "+", teams + 1)}
      </div>
      <div class="room-actions">
        <OrderButton
          session={session}
          order={{ do: "deal_teams", teams }}
          label={t(teams === room.teams ? "teams-deal.again" : "teams-deal", { teams })}
          primary={teams !== room.teams}
        />
        {room.teams && (
          <OrderButton session={session} order={{ do: "deal_teams" }} label={t("teams-clear")} />
        )}
      </div>
    </>
  );
}
