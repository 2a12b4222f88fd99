// One room or solo play: finding it, its seats and logs, and closing it.
import { useSignal } from "@preact/signals";
import type { RoomFile } from "../generated/wire";
import { useAction, useLoad } from "../ui/action";
import { ActionButton } from "../ui/ActionButton";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Field } from "../ui/Field";
import { Actors } from "./Actors";
import { hashOf } from "./address";
import { api } from "./api";
import { EventLog } from "./EventLog";
import { LoadStatus } from "./feedback";
import { Badge, Card, Table, Title } from "./parts";
import { BAN_EFFECT } from "./PlayersView";
import { overview } from "./polling";

export function RoomFinder() {
  const typed = useSignal("");
  const { run, busy, error } = useAction(async () => {
    // The server normalises a typed code, but a pasted link cannot go in a path, so extract its code.
    const code = /\/r\/([^/?#]+)/.exec(typed.value)?.[1] ?? typed.value;
    location.hash = hashOf("rooms", (await api.room(code)).room);
  });
  return (
    <>
      <Title text="Rooms" />
      <form class="card form" onSubmit={run}>
        <p>Open any room that is still stored, whether or not someone is in it.</p>
        <div class="joined">
          <Field label="Room code or link" kind="plain" text={typed} />
          <button class="button primary" aria-busy={busy}>
            Open
          </button>
        </div>
        <ErrorMessage error={error} />
      </form>
    </>
  );
}

export function PlayDetailView({ play }: { play: string }) {
  return (
    <>
      <Title text={`Play ${play}`} />
      <Card title="Event log">
        <EventLog log={play} />
      </Card>
    </>
  );
}

export function RoomDetailView({ code, play }: { code: string; play?: string }) {
  const load = useLoad(() => api.room(code));
  const file = load.result;
  return (
    <>
      <div class="row">
        <Title text={`Room ${file?.room ?? code}`} />
        <span role="status">{file?.closed && <Badge text="Closed" bad />}</span>
        {file?.closed === false && (
          <ActionButton
            label="Close the room"
            question={`Close ${file.room} for good? Everyone in it is sent out, and nobody can join again.`}
            work={() => api.close(file.room).then(() => load.run())}
          />
        )}
      </div>
      <LoadStatus load={load} what="the room" />
      {file && (
        <>
          <Loaded file={file} />
          <Seats file={file} changed={load.run} />
          <Logs file={file} play={play} />
        </>
      )}
    </>
  );
}

function Loaded({ file }: { file: RoomFile }) {
  const actors = overview.value?.actors.filter(({ room }) => room === file.room) ?? [];
  if (actors.length === 0) return null;
  return (
    <Card title="Live">
      <Actors actors={actors} />
    </Card>
  );
}

function Seats({ file, changed }: { file: RoomFile; changed: () => void }) {
  return (
    <Card title="Seats">
      {file.seats.length === 0 ? (
        <p class="quiet">Nobody has joined this room.</p>
      ) : (
        <Table label="Seats" columns={["Seat", "Name", "Player id", "Action"]}>
          {file.seats.map(({ seat, name, player }) => (
            <tr key={seat}>
              <td>{seat}</td>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{player ? <code>{player}</code> : <Badge text="Banned or deleted" bad />}</td>
              <td class="long">
                {player && (
                  <ActionButton
                    label="Ban"
                    question={`Ban ${name}? ${BAN_EFFECT}`}
                    work={() => api.ban(player, { banned: true }).then(() => changed())}
                  />
                )}
              </td>
            </tr>
          ))}
        </Table>
      )}
    </Card>
  );
}

function Logs({ file: { room, plays }, play }: { file: RoomFile; play?: string }) {
  return (
    <Card title="Event log">
      <nav aria-label="Logs">
        <a href={hashOf("rooms", room)} aria-current={!play}>
          The room
        </a>
        {plays.map((id, index) => (
          <a key={id} href={hashOf("rooms", room, id)} aria-current={id === play}>
            Play {index + 1}
          </a>
        ))}
      </nav>
      {play && (
        <p class="quiet">
          Play <code>{play}</code>
        </p>
      )}
      <EventLog key={play ?? room} log={play ?? room} />
    </Card>
  );
}
