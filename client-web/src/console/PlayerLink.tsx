// A player's name as a link to their page, and the badges of their account.
import type { PlayerSummary } from "../generated/wire";
import { hashOf } from "./address";
import { Badge } from "./parts";

/** Without an id there is no page, so the name is plain. */
export function PlayerLink({ id, name }: { id: string | null; name: string }) {
  const text = <bdi>{name}</bdi>;
  return id === null ? text : <a href={hashOf("players", id)}>{text}</a>;
}

export function PlayerBadges({ player }: { player: PlayerSummary }) {
  return (
    <>
      <Badge text={player.guest ? "Guest" : "Has an email address"} />
      {player.banned && <Badge text="Banned" bad />}
    </>
  );
}
