// How to play Mystery: in brief beside a game, and in full on a page of its own.
import { mysteryPath } from "../../browser/route";
import { t } from "../../i18n/locale";
import { RulesTabs } from "../../pages/rules/RulesTabs";
import { Page } from "../../shell/Page";
import { Link } from "../../ui/Link";

const BRIEF = ["guess", "feedback"];
const FULL = [...BRIEF, "typing", "flags", "similarity", "sources"];

export function MysteryRules({ full = false }: { full?: boolean }) {
  const Heading = full ? "h1" : "h2";
  return (
    <section class="card mystery-rules">
      <Heading>{t("mystery-rules")}</Heading>
      {(full ? FULL : BRIEF).map((rule) => (
        <p>
          <b>{t(`mystery-rule-${rule}.title`)}</b> {t(`mystery-rule-${rule}`)}
        </p>
      ))}
      {full && <Credits />}
    </section>
  );
}

export function Credits() {
  return (
    <a class="quiet" href="/flags/credits.txt" target="_blank">
      {t("mystery-credits")}
    </a>
  );
}

export function RulesPage() {
  return (
    <Page title={t("mystery-rules")} game="mystery">
      <div class="rules">
        <RulesTabs current="mystery" />
        <MysteryRules full />
        <Link to={mysteryPath()} class="button primary">
          {t("mystery-play")}
        </Link>
      </div>
    </Page>
  );
}
