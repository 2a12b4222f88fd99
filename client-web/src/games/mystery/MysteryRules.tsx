// How to play Mystery: in brief beside a game, and in full on a page of its own.
import { t } from "../../i18n/locale";

const BRIEF = ["guess", "feedback"];
const FULL = [...BRIEF, "typing", "flags", "similarity", "sources"];

export const BriefRules = () => <Rules full={false} />;

export const FullRules = () => <Rules full />;

function Rules({ full }: { full: boolean }) {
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
