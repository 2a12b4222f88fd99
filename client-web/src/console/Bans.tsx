// The banned players, latest first. One whose ban is lifted stays listed, so that a slip can be undone.
import { useSignal } from "@preact/signals";
import type { BannedPlayer } from "../generated/wire";
import { usePages } from "../ui/usePages";
import { api } from "./api";
import { formatInstant } from "./format";
import { BanButton } from "./moderation-buttons";
import { MorePages } from "./MorePages";
import { Card } from "./parts";
import { PlayerBadges, PlayerLink } from "./PlayerLink";
import { Toolbar } from "./Toolbar";

export function Bans() {
  const list = usePages(api.bans);
  const bans = list.pages.flatMap((page) => page.bans);
  return (
    <Card title="Bans">
      {list.pages.length > 0 && bans.length === 0 && (
        <p class="quiet">Nobody is banned. Ban a player from their page, or from a report.</p>
      )}
      {bans.length > 0 && (
        <ul class="items" aria-label="Bans">
          {bans.map((ban) => (
            <Ban key={ban.player.id} ban={ban} />
          ))}
        </ul>
      )}
      <MorePages list={list} what="bans" />
    </Card>
  );
}

function Ban({ ban }: { ban: BannedPlayer }) {
  const current = useSignal(ban.player);
  const player = current.value;
  const since = player === ban.player ? ban.banned_at : null;
  return (
    <li>
      <p>
        <PlayerLink id={player.id} name={player.name} /> <PlayerBadges player={player} />
        {since !== null && <span class="quiet"> since {formatInstant(since)}</span>}
      </p>
      <Toolbar onChange={(change) => void (current.value = { ...player, ...change })}>
        {(onDone) => <BanButton player={player} onDone={onDone} />}
      </Toolbar>
    </li>
  );
}
