// A room before its first round and between rounds.
import { ROOM_GAMES } from "../../games/room-registry";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { PastRounds } from "../results/PastRounds";
import { Recap } from "../round/Recap";
import { HostSettings } from "./HostSettings";
import { Invitation } from "./Invitation";
import { JoinRequests } from "./JoinRequests";
import { NextRound } from "./NextRound";
import { OwnCard } from "./OwnCard";
import { OwnSeat } from "./OwnSeat";
import { Roster } from "./Roster";
import { RoundPicture } from "./RoundPicture";
import { Teams } from "./Teams";

export function Lobby(props: InRoom) {
  const { session, room } = props;
  const { LobbyRules } = ROOM_GAMES[room.game];
  const roster = (
    <section class="card">
      <Roster {...props} />
    </section>
  );
  const ownCard = !session.watching.value && <OwnCard {...props} />;

  if (room.preset === "public") {
    return (
      <>
        <NextRound {...props} />
        {room.round ? (
          <Recap key={room.round.number} {...props}>
            {ownCard}
            {roster}
          </Recap>
        ) : (
          <div class="lobby">
            <div class="stack">
              <section class="card">
                <h1>{t("public-heading")}</h1>
                <div class="coming-round">
                  <RoundPicture spec={{ game: room.game, mode: "race", in_teams: false }} />
                  <p>{t(room.game === "mystery" ? "card-mystery-race" : "card-race")}</p>
                </div>
                <p class="quiet">{t("public-heading.about")}</p>
              </section>
              {ownCard}
            </div>
            <div class="stack">
              {roster}
              {LobbyRules && <LobbyRules />}
            </div>
          </div>
        )}
      </>
    );
  }
  if (room.round) {
    return (
      <Recap key={room.round.number} {...props}>
        <JoinRequests {...props} />
        <NextRound {...props} />
        <Teams {...props} />
        {roster}
        {ownCard}
        <PastRounds {...props} />
        {session.spectate && <OwnSeat {...props} />}
      </Recap>
    );
  }
  // A host first invites and chooses. A guest is in already, and first wants to know who they are and with whom.
  return session.hosting.value ? (
    <div class="lobby">
      <div class="stack">
        <JoinRequests {...props} />
        <Invitation room={room} leading projectable={room.preset === "class"} />
        <Teams {...props} />
        {roster}
        {ownCard}
      </div>
      <div class="stack">
        <NextRound {...props} />
        <HostSettings {...props} />
        <OwnSeat {...props} />
      </div>
    </div>
  ) : (
    <div class="lobby">
      <div class="stack">
        {ownCard}
        <NextRound {...props} />
        <Teams {...props} />
        {roster}
      </div>
      <div class="stack">
        <Invitation room={room} leading />
        {LobbyRules && <LobbyRules />}
        <OwnSeat {...props} />
      </div>
    </div>
  );
}
