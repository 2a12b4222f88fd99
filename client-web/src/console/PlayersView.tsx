// Searching for players by name, and the list of bans.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { FoundPlayers } from "../generated/wire";
import { useLoad } from "../ui/action";
import { Field } from "../ui/Field";
import { address, hashOf } from "./address";
import { api } from "./api";
import { Bans } from "./Bans";
import { LoadStatus } from "./feedback";
import { formatCount, formatInstant, isolate } from "./format";
import { Table, Title } from "./parts";
import { PlayerBadges, PlayerLink } from "./PlayerLink";
import { queryOf } from "./query";

export function PlayersView() {
  const name = address.value.query.get("name") ?? "";
  const typed = useSignal(name);
  const repeats = useSignal(0);
  useLayoutEffect(() => {
    typed.value = name;
  }, [name]);

  function search(event: Event) {
    event.preventDefault();
    const wanted = typed.value.trim();
    if (wanted === name) repeats.value++;
    else location.hash = hashOf("players") + queryOf({ name: wanted || undefined });
  }

  return (
    <>
      <Title text="Players" />
      <section class="card">
        <form class="joined form" role="search" onSubmit={search}>
          <Field label="Name or player id" kind="plain" text={typed} />
          <button class="button primary">Search</button>
        </form>
        {name ? (
          <Search key={`${repeats.value}/${name}`} name={name} />
        ) : (
          <p class="quiet">Any part of a name will do, in any case, with or without accents.</p>
        )}
      </section>
      <Bans />
    </>
  );
}

function summary({ players, more }: FoundPlayers, name: string) {
  if (players.length === 0) return `No player’s name has “${isolate(name)}” in it. Try a shorter part of it.`;
  if (more) return `These are the ${players.length} best matches. Type more of the name to find the others.`;
  return `Found ${formatCount(players.length, "player")}.`;
}

function Search({ name }: { name: string }) {
  const load = useLoad(() => api.findPlayers(name));
  const found = load.result;
  return (
    <>
      <LoadStatus load={load} what="the players" />
      <p class="quiet outcome" role="status">
        {found && summary(found, name)}
      </p>
      {found && found.players.length > 0 && (
        <Table label="Players found" columns={["Name", "Account", "First came"]}>
          {found.players.map((player) => (
            <tr key={player.id}>
              <th scope="row" class="long">
                <PlayerLink id={player.id} name={player.name} />
                {player.room_name && (
                  <span class="quiet">
                    , called <bdi>{player.room_name}</bdi> in a room
                  </span>
                )}
              </th>
              <td>
                <PlayerBadges player={player} />
              </td>
              <td>{formatInstant(player.created_at)}</td>
            </tr>
          ))}
        </Table>
      )}
    </>
  );
}
