// Connects a screen to the server for as long as it shows.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { connect } from "../connection/client";
import type { Connection, Follower } from "../connection/connection";
import { causeOf, waitOf, type Cause } from "../connection/http";
import { loadEngine } from "./engine";
import type { Taps } from "./taps";

export function useFollowing<Kind extends Follower>(
  make: (connection: Connection) => Kind,
  { engine = true } = {},
) {
  const state = useSignal<{ follower?: Kind; taps?: Taps; failure?: Cause; retryAfterMs?: number }>({});
  useEffect(() => {
    let left = false;
    let stop: (() => void) | undefined;
    // The engine loads before the board is asked for, so that its download is not on the player's clock.
    Promise.all([connect(), engine && loadEngine()]).then(
      ([{ connection, taps }]) => {
        if (left) return;
        const follower = make(connection);
        stop = connection.follow(follower);
        state.value = { follower, taps };
      },
      (error: unknown) => (state.value = { failure: causeOf(error), retryAfterMs: waitOf(error) }),
    );
    return () => {
      left = true;
      stop?.();
    };
  }, []);
  return state.value;
}
