// Says when the connection is lost or the server is busy, and what happens next.
import "./connection-banner.css";
import { client, stuckCause } from "../api/client";
import type { Connection } from "../api/connection";
import { ending } from "../api/ending";
import { firstMessage, t } from "../i18n/locale";
import { UpgradeBanner } from "./UpgradeBanner";

function waitOf({ socket, delayed }: Connection) {
  if (socket.status.value === "reconnecting") return "reconnecting";
  return socket.status.value === "online" && delayed.value ? "delayed" : undefined;
}

export function ConnectionBanner() {
  if (ending.value) return null;
  const connection = client.value?.connection;
  const waiting = connection && waitOf(connection);
  const stuck = stuckCause.value && firstMessage(`connection-stuck-${stuckCause.value}`, "connection-stuck");
  return (
    <div class="banners" role="status">
      {waiting && (
        <p class="banner in-masthead">
          <span class="spinner" />
          {t(`connection-${waiting}`)}
        </p>
      )}
      {stuck && <p class="banner">{t(stuck)}</p>}
      {!waiting && <UpgradeBanner />}
    </div>
  );
}
