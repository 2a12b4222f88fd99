// A full-page error: why the page cannot be shown, and what to do instead.
import type { Cause } from "../api/errors";
import { isOff } from "../api/status";
import { firstMessage, t } from "../i18n/locale";
import { Link } from "../ui/Link";
import { advice, isPermanent, problemMessage, type Subject } from "./controls/problems";
import { Page } from "./Page";

interface Props {
  about: Subject;
  cause: Cause;
  retryAfterMs?: number;
}

export function Problem({ about, cause, retryAfterMs }: Props) {
  const message = problemMessage(about, cause);
  const permanent = isPermanent(cause);
  return (
    <Page title={t(`${message}.title`)}>
      <section class="card narrow" role="alert">
        <h1>{t(`${message}.title`)}</h1>
        <p>{advice(about, cause, retryAfterMs)}</p>
        {!permanent && (
          <button class="button primary" onClick={() => location.reload()}>
            {t(cause === "outdated" ? "reload" : "try-again")}
          </button>
        )}
        {about === "day" && !isOff("archive") && (
          <Link to="/archive" class="button">
            {t("archive-open")}
          </Link>
        )}
        <Link to="/" class={permanent ? "button primary" : "button"}>
          {t("to-front")}
        </Link>
      </section>
    </Page>
  );
}

/** The page of a board that the server has refused for now, while the request is being retried. */
export function RetryingPage({ cause }: { cause: Cause }) {
  const title = t(`${problemMessage("play", cause)}.title`);
  const why = firstMessage(`why-start-${cause}`);
  return (
    <Page title={title}>
      <section class="card narrow" role="alert">
        <h1>{title}</h1>
        <p>
          {why && `${t(why)} `}
          {t("play-held-up")}
        </p>
        <Link to="/" class="button">
          {t("to-front")}
        </Link>
      </section>
    </Page>
  );
}
