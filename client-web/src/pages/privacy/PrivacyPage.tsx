// What is kept about a player, who sees it, and how to be rid of it.
import "../rules/rules.css";
import { t } from "../../i18n/locale";
import { Page } from "../../shell/Page";
import { Link } from "../../ui/Link";

const FACTS = {
  kept: ["plays", "name", "chat", "boards", "email", "address"],
  browser: ["cookie", "storage"],
  seen: ["rankings", "rooms", "class", "public", "links", "operator"],
  time: ["short", "long", "guest", "session"],
  yours: ["download", "delete"],
};

export function PrivacyPage() {
  return (
    <Page title={t("privacy-title")}>
      <article class="rules">
        <h1>{t("privacy-title")}</h1>
        <p class="remark">{t("privacy-summary")}</p>
        {Object.entries(FACTS).map(([section, facts]) => (
          <>
            <h2>{t(`privacy-${section}`)}</h2>
            <ul class="steps">
              {facts.map((fact) => (
                <li>{t(`privacy-${section}.${fact}`)}</li>
              ))}
            </ul>
          </>
        ))}
        <Link to="/account" class="button">
          {t("privacy-account")}
        </Link>
      </article>
    </Page>
  );
}
