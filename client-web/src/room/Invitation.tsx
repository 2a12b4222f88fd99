// The room's link, and a button that copies it.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { RoomCode } from "../generated/wire";
import { roomPath } from "../navigation/route";
import { t } from "../wording/language";

export function Invitation({ code }: { code: RoomCode }) {
  const field = useRef<HTMLInputElement>(null);
  const result = useSignal<"copied" | "by-hand" | undefined>(undefined);
  const link = location.origin + roomPath(code);

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      result.value = "copied";
    } catch {
      field.current?.select();
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- On plain http there is no other way.
      result.value = document.execCommand("copy") ? "copied" : "by-hand";
    }
  }

  return (
    <div class="invitation">
      <div class="joined">
        <label class="field">
          {t("invite-link")}
          <input ref={field} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <button class="button" onClick={() => void copy()}>
          {t("invite-copy")}
        </button>
      </div>
      <p class="quiet" role="status">
        {result.value && t(`invite-${result.value}`)}
      </p>
    </div>
  );
}
