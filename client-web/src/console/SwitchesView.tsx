// The feature switches and the notice, which apply to every node.
import { useSignal } from "@preact/signals";
import type { Switch } from "../generated/wire";
import { useAction } from "../ui/action";
import { ActionButton } from "../ui/ActionButton";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Field } from "../ui/Field";
import { LoadingNote } from "./feedback";
import { Card, Title } from "./parts";
import { flip, overview } from "./polling";

type Part = Exclude<Switch, "notice">;

const PARTS: Record<Part, string> = {
  puzzles: "The daily board",
  weekly: "The weekly edition",
  archive: "The archive",
  free_play: "Free play",
  mystery: "Mystery",
  rooms: "Rooms",
  public_rooms: "Public races",
  shared_boards: "Shared boards and the studio",
  new_accounts: "New accounts",
};

export function SwitchesView() {
  const status = overview.value?.status;
  return (
    <>
      <Title text="Switches" />
      {status ? (
        <div class="halves">
          <Card title="Parts of the game">
            <p class="quiet">
              While a part is off, nothing new starts in it, and a play in progress may finish. Without new
              accounts, guests still play and existing accounts still sign in.
            </p>
            <ul class="toggles">
              {(Object.keys(PARTS) as Part[]).map((part) => (
                <Toggle key={part} part={part} on={!status.off.includes(part)} />
              ))}
            </ul>
          </Card>
          <Notice shown={status.notice} />
        </div>
      ) : (
        <LoadingNote what="the switches" />
      )}
    </>
  );
}

function Toggle({ part, on }: { part: Part; on: boolean }) {
  const wanted = useSignal(on);
  const { run, busy, error } = useAction(() => {
    wanted.value = !on;
    return flip(part, { on: !on });
  });
  return (
    <li>
      <button role="switch" aria-checked={on} aria-busy={busy} onClick={run}>
        <span>{PARTS[part]}</span>
        <strong aria-hidden="true">{on ? "On" : "Off"}</strong>
        <span class="switch-track" />
      </button>
      {/* If only the reply was lost, the next poll shows the switch as flipped. */}
      {on !== wanted.value && <ErrorMessage error={error} />}
    </li>
  );
}

function Notice({ shown }: { shown: string | null }) {
  const text = useSignal(shown ?? "");
  const { run, busy, error } = useAction(() => flip("notice", { on: true, text: text.value }));
  return (
    <Card title="Notice">
      <p class={shown ? "remark" : "quiet"} role="status">
        {shown
          ? `Players see: ${shown}`
          : "No notice is up. One would show at the top of every player’s page."}
      </p>
      <form class="stack" onSubmit={run}>
        <Field label="Text, up to 300 characters" kind="plain" text={text} />
        <ErrorMessage error={error} />
        <div class="row">
          <button class="button primary" aria-busy={busy}>
            Show the notice
          </button>
          {shown && <ActionButton label="Take it down" work={() => flip("notice", { on: false })} />}
        </div>
      </form>
    </Card>
  );
}
