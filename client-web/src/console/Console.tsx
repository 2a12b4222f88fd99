// The console's layout: its menu, the outage warning, and the view that the URL's hash names.
import { useEffect } from "preact/hooks";
import { ActionsView } from "./ActionsView";
import { address, hashOf } from "./address";
import { OverviewView } from "./OverviewView";
import { Title } from "./parts";
import { PlayersView } from "./PlayersView";
import { outage, startPolling } from "./polling";
import { PlayDetailView, RoomDetailView, RoomFinder } from "./RoomViews";
import { SwitchesView } from "./SwitchesView";
import { setToken, token } from "./token";
import { TokenForm } from "./TokenForm";

const MENU = { "": "Overview", rooms: "Rooms", players: "Players", switches: "Switches", actions: "Actions" };

export function Console({ icon }: { icon: string }) {
  const open = token.value !== null;
  useEffect(() => (open ? startPolling() : undefined), [open]);
  const [section = "", id, play] = address.value;
  return (
    <div class="page">
      <header class="console-head">
        <span class="wordmark">
          <img src={icon} alt="" width={24} height={24} />
          Hunchless console
        </span>
        {open && (
          <>
            <nav aria-label="Views">
              {Object.entries(MENU).map(([to, name]) => (
                <a key={to} href={hashOf(to)} aria-current={to === section ? "page" : undefined}>
                  {name}
                </a>
              ))}
            </nav>
            <button class="button" onClick={() => setToken(null)}>
              Lock
            </button>
          </>
        )}
      </header>
      <main class="stack">
        {open && outage.value && (
          <p class="remark" role="alert">
            <strong>These figures are out of date.</strong> {outage.value} The console keeps trying.
          </p>
        )}
        {open ? <View key={`${section}/${id ?? ""}`} section={section} id={id} play={play} /> : <TokenForm />}
      </main>
    </div>
  );
}

function View({ section, id, play }: { section: string; id?: string; play?: string }) {
  if (section === "") return <OverviewView />;
  if (section === "rooms") return id ? <RoomDetailView code={id} play={play} /> : <RoomFinder />;
  if (section === "plays" && id) return <PlayDetailView play={id} />;
  if (section === "players") return <PlayersView />;
  if (section === "switches") return <SwitchesView />;
  if (section === "actions") return <ActionsView />;
  return (
    <>
      <Title text="No such view" />
      <p>Choose one from the menu.</p>
    </>
  );
}
