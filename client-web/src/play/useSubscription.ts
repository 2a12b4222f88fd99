// Connects a screen to the server for as long as it shows.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { connect } from "../api/client";
import type { Connection, Subscriber } from "../api/connection";
import { describeError, type ErrorDescription } from "../api/errors";
import { loadEngine } from "../games/deduction/state/engine";
import type { Taps } from "../games/deduction/state/taps";

export function useSubscription<Kind extends Subscriber>(
  make: (connection: Connection) => Kind,
  { engine = true } = {},
) {
  const state = useSignal<{ subscriber?: Kind; taps?: Taps; failure?: ErrorDescription }>({});
  useEffect(() => {
    let unmounted = false;
    let stop: (() => void) | undefined;
    // The engine loads before the board is asked for, so that its download is not on the player's clock.
    Promise.all([connect(), engine && loadEngine()]).then(
      ([{ connection, taps }]) => {
        if (unmounted) return;
        const subscriber = make(connection);
        stop = connection.subscribe(subscriber);
        state.value = { subscriber, taps };
      },
      (error: unknown) => (state.value = { failure: describeError(error) }),
    );
    return () => {
      unmounted = true;
      stop?.();
    };
  }, []);
  return state.value;
}
