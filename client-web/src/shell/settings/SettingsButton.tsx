// The masthead's settings button.
// In a play or a room it opens a dialog, so that nobody leaves a round for it.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/locale";
import { Dialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";
import { lazyPart } from "../controls/lazy";

const SettingsForm = lazyPart(async () => (await import("./SettingsForm")).SettingsForm, ["settings"]);

const open = signal(false);

export const closeSettings = () => void (open.value = false);

const COG =
  "M8.4 2h3.2l.4 2.3 1.9 1.1 2.2-.8 1.6 2.8-1.8 1.5v2.2l1.8 1.5-1.6 2.8-2.2-.8-1.9 1.1-.4 2.3H8.4L8 15.7l-1.9-1.1-2.2.8-1.6-2.8 1.8-1.5V8.9L2.3 7.4l1.6-2.8 2.2.8L8 4.3z";

export function SettingsButton({ inPlace }: { inPlace: boolean }) {
  useEffect(() => closeSettings, []);
  const title = t("settings-title");
  const face = {
    class: "to-settings",
    "aria-label": title,
    title,
    children: (
      <svg class="section-icon" viewBox="0 0 20 20" aria-hidden="true">
        <path d={COG} />
        <circle cx="10" cy="10" r="2.4" />
      </svg>
    ),
  };
  if (!inPlace) return <Link to="/settings" {...face} />;
  return (
    <>
      <button aria-haspopup="dialog" onClick={() => (open.value = true)} {...face} />
      {open.value && (
        <Dialog title={title} class="dialog wide" onClose={closeSettings}>
          {(close) => (
            <>
              <header>
                <h2>{title}</h2>
                <button class="button" onClick={close}>
                  {t("dismiss")}
                </button>
              </header>
              <SettingsForm />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
