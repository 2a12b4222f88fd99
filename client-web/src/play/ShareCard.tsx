// The share card of a finished play: its text, with Share and Copy buttons.
import "./share-card.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { copyToClipboard, type CopyResult } from "../browser/clipboard";
import { t } from "../i18n/locale";
import { DrawnEmoji } from "./DrawnEmoji";

interface Props {
  head: string;
  /** Rows of symbols. `label` is what a screen reader says in their place. */
  grid: string;
  label: string;
  link: string;
  /** A legend for the symbols. */
  children?: ComponentChildren;
}

export function ShareCard({ head, grid, label, link, children }: Props) {
  const shown = useRef<HTMLParagraphElement>(null);
  const result = useSignal<CopyResult | undefined>(undefined);
  const text = [head, grid, link].join("\n");

  async function copyText() {
    result.value = await copyToClipboard(
      text,
      () => shown.current && getSelection()?.selectAllChildren(shown.current),
    );
  }
  function share() {
    navigator.share({ text }).catch((error: unknown) => {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) void copyText();
    });
  }

  return (
    <div class="sharing">
      <p ref={shown} class="shared-text">
        {`${head}\n`}
        <span role="img" aria-label={label}>
          <DrawnEmoji text={grid} />
        </span>
        {`\n${link}`}
      </p>
      {children}
      <div class="sharing-buttons">
        {"share" in navigator && (
          <button class="button" onClick={share}>
            {t("share")}
          </button>
        )}
        <button class="button" onClick={() => void copyText()}>
          {t("share.copy")}
        </button>
      </div>
      <p class="quiet" role="status">
        {result.value && t(`share.${result.value}`)}
      </p>
    </div>
  );
}
