// The console's layout: its menu, its alerts, and the view that the URL's hash names.
import { useEffect } from "preact/hooks";
import { ActionsView } from "./ActionsView";
import { address } from "./address";
import { Alerts } from "./Alerts";
import { Menu } from "./Menu";
import { OverviewView } from "./OverviewView";
import { Title } from "./parts";
import { PlayersView } from "./PlayersView";
import { PlayerView } from "./PlayerView";
import { PlayView } from "./PlayView";
import { startPolling } from "./polling";
import { ReportsView } from "./ReportsView";
import { RoomsView } from "./RoomsView";
import { RoomView } from "./RoomView";
import { SwitchesView } from "./SwitchesView";
import { setToken, token } from "./token";
import { TokenForm } from "./TokenForm";

export function Console({ icon }: { icon: string }) {
  const open = token.value !== null;
  useEffect(() => (open ? startPolling() : undefined), [open]);
  const [section = "", id] = address.value.path;
  return (
    <div class="page">
      <header class="console-head">
        <span class="wordmark">
          <img src={icon} alt="" width={24} height={24} />
          Hunchless console
        </span>
        {open && (
          <>
            <Menu section={section} />
            <button class="button" onClick={() => setToken(null)}>
              Lock
            </button>
          </>
        )}
      </header>
      <main class="stack">
        {open && <Alerts />}
        {open ? <View key={`${section}/${id ?? ""}`} section={section} id={id} /> : <TokenForm />}
      </main>
    </div>
  );
}

function View({ section, id }: { section: string; id?: string }) {
  if (section === "") return <OverviewView />;
  if (section === "reports") return <ReportsView />;
  if (section === "players") return id ? <PlayerView id={id} /> : <PlayersView />;
  if (section === "rooms") return id ? <RoomView code={id} /> : <RoomsView />;
  if (section === "plays" && id) return <PlayView play={id} />;
  if (section === "switches") return <SwitchesView />;
  if (section === "actions") return <ActionsView />;
  return (
    <>
      <Title text="No such view" />
      <p>Choose one from the menu.</p>
    </>
  );
}
