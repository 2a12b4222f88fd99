// Connects, and keeps a subscriber subscribed for as long as the component is mounted.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { connect } from "../api/client";
import type { Connection, Subscriber } from "../api/connection";
import { describeError, type ErrorDescription } from "../api/errors";

/**
 * `prepare` runs while the page connects, and the subscription waits for both. A board loads the engine
 * there, so that the download is not on the player's clock.
 */
export function useSubscription<Kind extends Subscriber>(
  create: (connection: Connection) => Kind,
  prepare?: () => Promise<unknown>,
) {
  const state = useSignal<{ subscriber?: Kind; failure?: ErrorDescription }>({});
  useEffect(() => {
    let unmounted = false;
    let unsubscribe: (() => void) | undefined;
    Promise.all([connect(), prepare?.()]).then(
      ([{ connection }]) => {
        if (unmounted) return;
        const subscriber = create(connection);
        unsubscribe = connection.subscribe(subscriber);
        state.value = { subscriber };
      },
      (error: unknown) => (state.value = { failure: describeError(error) }),
    );
    return () => {
      unmounted = true;
      unsubscribe?.();
    };
  }, []);
  return state.value;
}
