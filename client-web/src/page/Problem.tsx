// A whole screen that says why it cannot be shown, and what to do instead.
import type { Cause } from "../connection/http";
import { Link } from "../navigation/Link";
import { t } from "../wording/language";
import { isLasting, problemMessage, type Subject } from "./action";
import { Page } from "./Page";

export function Problem({ about, cause }: { about: Subject; cause: Cause }) {
  const message = problemMessage(about, cause);
  const lasting = isLasting(cause);
  return (
    <Page title={t(`${message}.title`)}>
      <section class="card narrow" role="alert">
        <h1>{t(`${message}.title`)}</h1>
        <p>{t(message)}</p>
        {!lasting && (
          <button class="button primary" onClick={() => location.reload()}>
            {t("try-again")}
          </button>
        )}
        {about === "day" && (
          <Link to="/archive" class="button">
            {t("archive-open")}
          </Link>
        )}
        <Link to="/" class={lasting ? "button primary" : "button"}>
          {t("to-front")}
        </Link>
      </section>
    </Page>
  );
}
