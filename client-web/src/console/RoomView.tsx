// One room, live: its people, its round, its actors and its timeline, and closing it.
import { useSignal } from "@preact/signals";
import type { Preset, RoomCode, RoomFile } from "../generated/wire";
import { ActionButton } from "../ui/ActionButton";
import { Actors, GAMES } from "./Actors";
import { api } from "./api";
import { Chart } from "./Chart";
import { LatestStatus } from "./feedback";
import { formatCount } from "./format";
import { Badge, Card, Title } from "./parts";
import { RoomPeople } from "./RoomPeople";
import { RoomRound } from "./RoomRound";
import { RoomTimeline } from "./RoomTimeline";
import { roomSample, withSample, type RoomSample } from "./samples";
import { useLive } from "./useLatest";

const EVERY_MS = 1000;
const PRESETS: Record<Preset, string> = { class: "A class", public: "A public room, with no host" };

export function RoomView({ code }: { code: string }) {
  const samples = useSignal<RoomSample[]>([]);
  const latest = useLive(async () => {
    const file = await api.room(code);
    samples.value = withSample(samples.value, roomSample(Date.now(), file.actors));
    return file;
  }, EVERY_MS);
  const file = latest.result;
  const wasClosed = useSignal(false);
  async function close(room: RoomCode) {
    wasClosed.value = !(await api.close(room)).changed;
    await latest.refresh();
  }
  return (
    <>
      <div class="row">
        <Title text={`Room ${file?.room ?? code}`} />
        <span role="status">
          {file?.closed && <Badge text={wasClosed.value ? "Already closed" : "Closed"} bad />}
        </span>
        {file?.closed === false && (
          <ActionButton
            slim
            label="Close the room"
            question={`Close ${file.room} for good? Everyone in it is sent out, and nobody can join again.`}
            work={() => close(file.room)}
          />
        )}
      </div>
      <LatestStatus latest={latest} what="the room" />
      {file && (
        <>
          <Summary file={file} />
          <div class="halves">
            <RoomPeople file={file} />
            {file.state && <RoomRound round={file.state.round} seats={file.seats} />}
          </div>
          {samples.value.some(({ latencyMs }) => latencyMs !== null) && <Charts samples={samples.value} />}
          <RoomTimeline file={file} />
          {file.actors.length > 0 && (
            <Card title="Actors">
              <Actors actors={file.actors} />
            </Card>
          )}
        </>
      )}
    </>
  );
}

function Summary({ file: { actors, closed, silent_node, state } }: { file: RoomFile }) {
  const source = state
    ? "What follows is from its log, with no presence and no progress."
    : "Its log cannot be read, so only its seats are known.";
  return (
    <>
      {state && (
        <p class="quiet">
          {state.setup.preset ? PRESETS[state.setup.preset] : "A private room"} · {GAMES[state.setup.game]} ·{" "}
          {formatCount(state.setup.seats, "seat")}
        </p>
      )}
      {silent_node !== null && (
        <p class="remark warning" role="alert">
          <strong>Node {silent_node} owns this room, but does not answer.</strong> {source}
        </p>
      )}
      {!state?.live && actors.length === 0 && silent_node === null && (
        <p class="remark" role="status">
          <strong>This room is not loaded,</strong> so nobody is connected to it. {source}
        </p>
      )}
      {!closed && !state?.live && actors.length > 0 && (
        <p class="remark warning" role="alert">
          <strong>This room is loaded, but its actor does not answer.</strong> {source} Check its mailbox
          below, and the log of node {actors[0]?.node}.
        </p>
      )}
    </>
  );
}

function Charts({ samples }: { samples: RoomSample[] }) {
  return (
    <div class="halves">
      <Chart
        title="Mailbox"
        samples={samples}
        lines={[
          { measure: "roomMailbox", unit: "for the room" },
          { measure: "playMailbox", unit: "for the busiest play" },
        ]}
      />
      <Chart
        title="Latency"
        samples={samples}
        lines={[{ measure: "latencyMs", unit: "ms in the slowest actor" }]}
      />
    </div>
  );
}
