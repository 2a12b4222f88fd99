// Says when the connection is lost or the server is busy, and what happens next.
import { client } from "../api/client";
import type { Connection } from "../api/connection";
import { changingSession } from "../api/session";
import { t } from "../i18n/locale";
import { UpgradeBanner } from "./UpgradeBanner";

function waitOf({ socket, delayed }: Connection) {
  if (socket.status.value === "reconnecting") return "reconnecting";
  return socket.status.value === "online" && delayed.value ? "delayed" : undefined;
}

export function ConnectionBanner() {
  const connection = client.value?.connection;
  const status = connection?.socket.status.value;
  const waiting = connection && waitOf(connection);
  // When the device knows that it is offline, a guess that the server is full would mislead.
  const stuck = waiting === "reconnecting" && connection?.socket.stuck.value && navigator.onLine;
  return (
    <div class="banner-slot" role="status">
      {waiting && (
        <p class="banner">
          <span class="spinner" />
          {t(`connection-${waiting}`)}
          {stuck && ` ${t("connection-stuck")}`}
        </p>
      )}
      {!waiting && status !== "signed_out" && <UpgradeBanner />}
      {status === "signed_out" && !changingSession.value && (
        <p class="banner">
          {t("connection-signed-out")}
          <button onClick={() => location.reload()}>{t("reload")}</button>
          {/* A plain link loads the page afresh, and so leaves the dead connection behind. */}
          <a href="/account">{t("connection-sign-in")}</a>
        </p>
      )}
    </div>
  );
}
