// How to open a room, and the ways to play in one.
import { t } from "../../i18n/locale";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { Page } from "../../shell/Page";
import { Link } from "../../ui/Link";
import { RulesTabs } from "./RulesTabs";

const STEPS = ["open", "invite", "start"];
const MODES = ["teams", "coop", "race", "split"];
const OCCASIONS = ["match", "class", "public"];
const TIPS = ["host", "screen", "away"];

const item = (id: string) => (
  <li>
    <b>{t(`guide-${id}.title`)}</b> {t(`guide-${id}`)}
  </li>
);

const card = (id: string) => (
  <section class="card">
    <h3>{t(`guide-${id}.title`)}</h3>
    <p>{t(`guide-${id}`)}</p>
  </section>
);

export function RoomRulesPage() {
  return (
    <Page title={t("guide-title")}>
      <article class="rules">
        <RulesTabs current="rooms" />
        <h1>{t("guide-title")}</h1>
        <ol class="steps">{STEPS.map(item)}</ol>
        <h2>{t("guide-ways")}</h2>
        {MODES.map(card)}
        <p>{t("guide-mystery")}</p>
        <h2>{t("guide-occasions")}</h2>
        {OCCASIONS.map(card)}
        <h2>{t("guide-more")}</h2>
        <ul class="steps">{TIPS.map(item)}</ul>
        <FeatureGate name="rooms">
          <Link to="/new-room" class="button primary">
            {t("guide-play")}
          </Link>
        </FeatureGate>
      </article>
    </Page>
  );
}
