// The tabs between the three pages of rules.
import "./rules.css";
import { t } from "../../i18n/locale";
import { Link } from "../../ui/Link";

const PATHS = { deduction: "/rules", mystery: "/rules/mystery", rooms: "/rules/rooms" };

export function RulesTabs({ current }: { current: keyof typeof PATHS }) {
  return (
    <nav class="rules-tabs" aria-label={t("rules-tabs")}>
      {Object.entries(PATHS).map(([tab, path]) => (
        <Link to={path} aria-current={tab === current ? "page" : undefined}>
          {t(`rules-tabs.${tab}`)}
        </Link>
      ))}
    </nav>
  );
}
