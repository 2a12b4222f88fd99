// Shows the app for as long as its session lasts. After that it shows only why the session ended.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ending, forgetPlayer, hasSuccessor, refusedBy, type Ending } from "../api/ending";
import { changingSession } from "../api/session";
import { entryState, route } from "../browser/route";
import { t } from "../i18n/locale";
import { Link } from "../ui/Link";
import { LoadingPage, Page } from "./Page";

export function SessionGate({ children }: { children: ComponentChildren }) {
  const cause = ending.value;
  const mayRetrySignIn = cause === "replaced" && route.value.page === "account";
  if (cause && !mayRetrySignIn) return <Ended cause={cause} />;
  if (refusedBy.value === "socket" && !changingSession.value)
    return <LoadingPage message={t("connection-connecting")} />;
  return <>{children}</>;
}

/** After these there is no account to sign back in to. */
const FINAL: Ending[] = ["banned", "deleted", "tab-deleted", "unused"];

function Ended({ cause }: { cause: Ending }) {
  function reload() {
    if (cause === "replaced") forgetPlayer();
    location.reload();
  }
  // Any link, and Back, leads to a new page load, which leaves the dead connection behind.
  const first = useRef(route.value);
  useEffect(() => {
    if (route.value !== first.current) reload();
  }, [route.value]);

  const goesOn = hasSuccessor(cause);
  const offersReload = goesOn || cause === "unknown";
  // Unless the page says that a reload goes on, that must not start the last player's ranked board for a new guest.
  useEffect(() => {
    if (entryState().askedOn && cause !== "replaced" && !offersReload) history.replaceState(null, "", "/");
  }, []);

  const title = t(`ended-${cause}.title`);
  const isFinal = FINAL.includes(cause);
  return (
    <Page title={title}>
      <section class="card narrow" role="alert">
        <h1>{title}</h1>
        <p>{t(`ended-${cause}`)}</p>
        {!goesOn && !isFinal && (
          <Link to="/account" class="button primary">
            {t("connection-sign-in")}
          </Link>
        )}
        {offersReload && (
          <button class={goesOn ? "button primary" : "button"} onClick={reload}>
            {t("reload")}
          </button>
        )}
        <Link to="/" class={isFinal ? "button primary" : "button"}>
          {t("to-front")}
        </Link>
      </section>
    </Page>
  );
}
