// The bar at the top of every page. Over a board on a small screen its links fold into a menu.
import "./masthead.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/locale";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/Link";
import { SectionIcon } from "./sections";
import { SettingsButton } from "./settings/SettingsButton";

interface Props {
  rulesPath: string;
  /** Whether the settings open in a dialog, so that nobody leaves a game for them. */
  inGame: boolean;
  /** Buttons that never fold, in place of the link to the account. */
  tools?: ComponentChildren;
}

export function Masthead({ rulesPath, inGame, tools }: Props) {
  const [open, setOpen] = useState(false);
  const menu = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!open) return;
    const closing = new AbortController();
    const closeFromOutside = ({ target }: Event) => {
      if (target instanceof Element && !target.closest(".masthead-menu, .masthead-links")) setOpen(false);
    };
    for (const type of ["pointerdown", "focusin"])
      addEventListener(type, closeFromOutside, { signal: closing.signal });
    return () => closing.abort();
  }, [open]);

  function onKeyDown({ key, target }: KeyboardEvent) {
    if (!open || key !== "Escape" || (target instanceof Element && target.closest("dialog"))) return;
    setOpen(false);
    menu.current?.focus();
  }

  return (
    <header class="masthead" onKeyDown={onKeyDown}>
      <button
        ref={menu}
        class="masthead-menu"
        aria-label={t("menu")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name="menu" />
      </button>
      <div class="masthead-links">
        <Link to="/" class="wordmark">
          <img src="/icon.svg" alt="" width="24" height="24" />
          {t("product")}
        </Link>
        <Link to={rulesPath}>{t("rules-title")}</Link>
        <SettingsButton inPlace={inGame} />
        {!tools && (
          <Link
            to="/account"
            class="to-account"
            aria-label={t("section-account")}
            title={t("section-account")}
          >
            <SectionIcon section="account" />
          </Link>
        )}
      </div>
      {tools}
    </header>
  );
}
