// The audit log: operators' latest actions, from the console or the command line.
import { useLoad } from "../ui/action";
import { api } from "./api";
import { LoadStatus } from "./feedback";
import { formatInstant } from "./format";
import { Table, Title } from "./parts";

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
        {actions?.length === 0 && (
          <p class="quiet">Nothing yet. Closing a room, banning a player or flipping a switch adds a line.</p>
        )}
        {actions && actions.length > 0 && (
          <Table label="Actions, latest first" columns={["Action", "From", "Time"]}>
            {actions.map(({ at, what, by }, index) => (
              <tr key={index}>
                <td class="long">{what}</td>
                <td>{by}</td>
                <td>{formatInstant(at)}</td>
              </tr>
            ))}
          </Table>
        )}
      </div>
    </>
  );
}
