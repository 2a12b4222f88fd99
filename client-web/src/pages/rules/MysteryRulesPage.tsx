// The full rules of Mystery.
import { mysteryPath } from "../../browser/route";
import { MYSTERY } from "../../games/mystery/definition";
import { FullRules } from "../../games/mystery/MysteryRules";
import { t } from "../../i18n/locale";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { Page } from "../../shell/Page";
import { Link } from "../../ui/Link";
import { RulesTabs } from "./RulesTabs";

export function MysteryRulesPage() {
  return (
    <Page title={t("mystery-rules")} game={MYSTERY}>
      <div class="rules">
        <RulesTabs current="mystery" />
        <FullRules />
        <FeatureGate name="mystery">
          <Link to={mysteryPath()} class="button primary">
            {t("mystery-play")}
          </Link>
        </FeatureGate>
      </div>
    </Page>
  );
}
