// Runs a task at most once at a time, so that requests neither pile up nor overtake each other.

export interface SingleFlight {
  /** Starts the task, or joins the run in progress. */
  poll: () => Promise<void>;
  /** Resolves after a run that began after this call: for reading what was just written. */
  refresh: () => Promise<void>;
}

/** `task` handles its own errors. */
export function singleFlight(task: () => Promise<void>): SingleFlight {
  let running: Promise<void> | undefined;
  const poll = () => (running ??= task().finally(() => (running = undefined)));
  async function refresh() {
    await running;
    await poll();
  }
  return { poll, refresh };
}
