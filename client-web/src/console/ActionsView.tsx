// The audit log: operators' latest actions, from the console or the command line.
import type { Action } from "../generated/wire";
import { useLoad } from "../ui/action";
import { api } from "./api";
import { LoadStatus } from "./feedback";
import { formatInstant } from "./format";
import { Table, Title } from "./parts";
import { PlayerLink } from "./PlayerLink";

export function ActionsView() {
  const load = useLoad(api.actions);
  const actions = load.result?.actions;
  return (
    <>
      <div class="row">
        <Title text="Actions" />
        <button class="button" aria-busy={load.busy} onClick={load.run}>
          Refresh
        </button>
      </div>
      <div class="card">
        <LoadStatus load={load} what="the actions" />
        {actions?.length === 0 && <p class="quiet">Nothing yet. Whatever an operator changes adds a line.</p>}
        {actions && actions.length > 0 && (
          <Table label="Actions, latest first" columns={["Action", "From", "Time"]}>
            {actions.map((action, index) => (
              <tr key={index}>
                <td class="long">
                  <Description action={action} />
                </td>
                <td>{action.by}</td>
                <td>{formatInstant(action.at)}</td>
              </tr>
            ))}
          </Table>
        )}
      </div>
    </>
  );
}

/** The action's text, with the player's name in place of their id. */
function Description({ action: { what, player } }: { action: Action }) {
  if (!player) return <>{what}</>;
  const [before, after] = what.split(player.id);
  return (
    <>
      {before}
      <PlayerLink id={player.id} name={player.name} />
      {after}
    </>
  );
}
