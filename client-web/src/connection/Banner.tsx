// Says when the connection is lost or the server is busy, and what happens next.
import { changingSession } from "../player/session";
import { t } from "../wording/language";
import { client } from "./client";

export function Banner() {
  const connection = client.value?.connection;
  const status = connection?.line.status.value;
  const waiting =
    status === "reconnecting"
      ? "reconnecting"
      : status === "online" && connection?.delayed.value && "delayed";
  return (
    <div class="banner-slot" role="status">
      {waiting && (
        <p class="banner">
          <span class="spinner" />
          {t(`connection-${waiting}`)}
        </p>
      )}
      {status === "signed_out" && !changingSession.value && (
        <p class="banner">
          {t("connection-signed-out")}
          <button onClick={() => location.reload()}>{t("reload")}</button>
          {/* A plain link loads the page afresh, and so leaves the dead connection behind. */}
          <a href="/account">{t("sign-in")}</a>
        </p>
      )}
    </div>
  );
}
