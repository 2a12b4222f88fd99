// A read-only field with a link, and a button that copies it.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { copyToClipboard, type CopyResult } from "../../browser/clipboard";
import { t } from "../../i18n/locale";

export function CopyLinkField({ link, label }: { link: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const result = useSignal<CopyResult | undefined>(undefined);
  async function copyLink() {
    result.value = await copyToClipboard(link, () => field.current?.select());
  }
  return (
    <div>
      <div class="joined">
        <label class="field">
          {label}
          <input ref={field} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <button class="button" onClick={() => void copyLink()}>
          {t("invite-copy")}
        </button>
      </div>
      <p class="quiet" role="status">
        {result.value && t(`invite-${result.value}`)}
      </p>
    </div>
  );
}
