// The front page's card for each way to play besides today's board,
// and the shortcuts that scroll to them on a phone.
import type { ComponentChildren } from "preact";
import { isOff } from "../../api/status";
import { t } from "../../i18n/locale";

const DRAWINGS = {
  public: "M11.5 2 4 11.5h5L8.5 18 16 8.5h-5z",
  friends:
    "M7.5 9.5a3 3 0 1 0 0-6 3 3 0 0 0 0 6M2 16.5c0-5.5 11-5.5 11 0M13 3.7a3 3 0 0 1 0 5.6m2 3.4c1.8.5 3 1.8 3 3.8",
  mystery: "M4 18V2.5m0 1c4-2 8 2 12.5 0v8c-4.5 2-8.5-2-12.5 0",
  week: "M3 4.5h14V17H3zm0 4h14M6.5 2.5v3m7-3v3m-6.5 7 2 2 4-3.5",
  archive: "M2.5 3.5h15v4h-15zM4 7.5V17h12V7.5M8 11h4",
  studio: "m3 17 1.2-4.8L13.5 3 17 6.5l-9.2 9.3zM11.5 5 15 8.5",
  free: "M3 3h14v14H3zm7 0v14m-7-7h14",
};

/** Each shortcut's card, and its switch. */
const SHORTCUTS = [
  ["friends", "rooms"],
  ["mystery", "mystery"],
  ["week", "weekly"],
  ["archive", "archive"],
] as const;

type Name = keyof typeof DRAWINGS;

function Drawing({ name }: { name: Name }) {
  return (
    <svg class="section-icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={DRAWINGS[name]} />
    </svg>
  );
}

interface Props {
  name: Name;
  title: string;
  detail?: string;
  children: ComponentChildren;
}

export function ModeCard({ name, title, detail, children }: Props) {
  return (
    <section class="card mode-card" id={name}>
      <h2>
        <Drawing name={name} />
        {title} {detail && <small>{detail}</small>}
      </h2>
      <p class="quiet">{t(`${name}-about`)}</p>
      {children}
    </section>
  );
}

export function Shortcuts() {
  const offered = SHORTCUTS.filter(([, feature]) => !isOff(feature));
  if (offered.length === 0) return null;
  return (
    <nav class="shortcuts" aria-label={t("front-choices")}>
      {offered.map(([name]) => (
        <a href={`#${name}`}>
          <Drawing name={name} />
          {t(`front-choices.${name}`)}
        </a>
      ))}
    </nav>
  );
}
