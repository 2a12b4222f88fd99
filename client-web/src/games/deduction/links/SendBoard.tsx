// The button that gives a finished play's board a link.
import { useState } from "preact/hooks";
import { isOff } from "../../../api/status";
import type { PlayId } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { lazyPart } from "../../../shell/controls/lazy";
import { Dialog } from "../../../ui/Dialog";

const NewLink = lazyPart(async () => (await import("./NewLink")).NewLink, ["links"]);

export function SendBoard({ play }: { play: PlayId }) {
  const [open, setOpen] = useState(false);
  if (isOff("shared_boards")) return null;
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        {t("send-board")}
      </button>
      {open && (
        <Dialog title={t("send-board")} onClose={() => setOpen(false)}>
          {(close) => (
            <div class="stack" style={{ textAlign: "start" }}>
              <h2>{t("send-board")}</h2>
              <NewLink play={play} />
              <button class="button" onClick={close}>
                {t("dismiss")}
              </button>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
