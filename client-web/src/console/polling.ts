// Polls the overview whichever view is open, so that the charts have no gaps.
import { batch, signal } from "@preact/signals";
import type { Flip, Overview, Switch } from "../generated/wire";
import { api } from "./api";
import { sample, withSample, type Sample } from "./samples";

const EVERY_MS = 2000;

export const overview = signal<Overview>();
export const samples = signal<Sample[]>([]);
/** Why the last request failed. */
export const outage = signal<string>();

let flips = 0;

export async function flip(which: Switch, to: Flip) {
  const status = await api.flip(which, to);
  flips++;
  overview.value &&= { ...overview.value, status };
}

async function poll() {
  const flipsBefore = flips;
  const latest = await api.overview();
  const earlier = overview.value;
  batch(() => {
    samples.value = withSample(samples.value, sample(Date.now(), latest.nodes, earlier?.nodes ?? []));
    // A poll that overlapped a change of a switch may carry the old value, so keep the newer status.
    overview.value = earlier && flips !== flipsBefore ? { ...latest, status: earlier.status } : latest;
    outage.value = undefined;
  });
}

/** Returns the function that stops the polling. */
export function startPolling() {
  let timer: number | undefined;
  let stopped = false;
  async function again() {
    await poll().catch((error: unknown) => (outage.value = (error as Error).message));
    if (!stopped) timer = window.setTimeout(() => void again(), EVERY_MS);
  }
  outage.value = undefined;
  void again();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
