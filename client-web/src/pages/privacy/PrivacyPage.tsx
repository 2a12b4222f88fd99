// What is kept about a player, who sees it, and how to be rid of it.
import "../rules/rules.css";
import "./privacy.css";
import { api } from "../../api/http";
import type { Site } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { Page } from "../../shell/Page";
import { useLoad } from "../../ui/action";
import { Link } from "../../ui/Link";
import { Operator, Terms } from "./Operator";

const FACTS = {
  kept: ["plays", "name", "chat", "boards", "reports", "email", "address", "counts"],
  browser: ["cookie", "storage"],
  seen: ["rankings", "rooms", "class", "public", "links", "reports"],
  operator: ["console", "chat", "actions", "database"],
  time: ["short", "reports", "long", "guest", "session", "backups"],
  yours: ["report", "download", "delete", "delete-reports"],
};

/** The facts that have one of the server's figures. Each has a wording without, whose id ends in `-unknown`. */
const FIGURES: Record<string, (site: Site) => number | null> = {
  "privacy-time.short": (site) => site.retention_days,
  "privacy-time.reports": (site) => site.report_days,
  "privacy-time.backups": (site) => site.backup_days,
};

function wordFact(id: string, site?: Site) {
  const figure = FIGURES[id];
  if (!figure) return t(id);
  const days = site ? figure(site) : null;
  return days === null ? t(`${id}-unknown`) : t(id, { period: t("privacy-days", { days }) });
}

export function PrivacyPage() {
  const { result: site, error, run } = useLoad(api.site);
  return (
    <Page title={t("privacy-title")}>
      <article class="rules">
        <h1>{t("privacy-title")}</h1>
        <p class="remark">{t("privacy-summary")}</p>
        {site && <Operator site={site} />}
        {!site && !error && <p role="status">{t("privacy-site.loading")}</p>}
        {error && (
          <>
            <p class="failure" role="alert">
              {t("privacy-site.failed")}
            </p>
            <button class="button" onClick={run}>
              {t("try-again")}
            </button>
          </>
        )}
        {Object.entries(FACTS).map(([section, facts]) => (
          <>
            <h2>{t(`privacy-${section}`)}</h2>
            <ul class="steps">
              {facts.map((fact) => (
                <li>{wordFact(`privacy-${section}.${fact}`, site)}</li>
              ))}
            </ul>
          </>
        ))}
        <Link to="/account" class="button">
          {t("privacy-account")}
        </Link>
        {site?.terms && <Terms terms={site.terms} />}
      </article>
    </Page>
  );
}
