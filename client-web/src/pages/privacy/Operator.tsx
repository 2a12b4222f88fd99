// What the operator says of their site: its name, how to reach them, and their terms. All of it is plain text.
import type { Site } from "../../generated/wire";
import { t } from "../../i18n/locale";

function addressOf(contact: string) {
  if (/^https:\/\//i.test(contact)) return contact;
  return `mailto:${contact.split("@").map(encodeURIComponent).join("@")}`;
}

export function Operator({ site: { name, contact } }: { site: Site }) {
  if (!name && !contact) return null;
  return (
    <dl class="card site-operator">
      {name && (
        <div>
          <dt>{t("privacy-site.name")}</dt>
          <dd dir="auto">{name}</dd>
        </div>
      )}
      {contact && (
        <div>
          <dt>{t("privacy-site.contact")}</dt>
          <dd>
            <a href={addressOf(contact)} rel="noreferrer">
              {contact}
            </a>
          </dd>
        </div>
      )}
    </dl>
  );
}

export function Terms({ terms }: { terms: string }) {
  const paragraphs = terms.trim().split(/\r?\n\s*\n/);
  return (
    <>
      <h2>{t("privacy-terms")}</h2>
      <p class="quiet">{t("privacy-terms.about")}</p>
      {/* An empty `lang` says that the language is unknown. */}
      <div class="card site-terms" lang="">
        {paragraphs.map((paragraph) => (
          <p dir="auto">{paragraph}</p>
        ))}
      </div>
    </>
  );
}
