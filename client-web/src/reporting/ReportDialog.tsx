// The steps of a report: choosing what, giving a reason, and the confirmation.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { refocusPage } from "../browser/focus";
import { t } from "../i18n/locale";
import { Dialog } from "../ui/Dialog";
import { ReportForm } from "./ReportForm";
import type { Reportable } from "./target";
import { TargetPicker } from "./TargetPicker";

export function ReportDialog({ kind, targets, hint, news, onClose }: Reportable & { onClose: () => void }) {
  const hasChoice = targets.length > 1;
  const [step, setStep] = useState<"choosing" | "writing" | "sent">(hasChoice ? "choosing" : "writing");
  const [target, setTarget] = useState(hasChoice ? undefined : targets[0]);

  // Not the field: on a phone its keyboard would cover what the player should read first.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [step]);
  // The button that opened the dialog may have gone meanwhile.
  useEffect(() => refocusPage, []);

  function content(close: () => void) {
    if (step === "choosing" || !target) {
      return (
        <TargetPicker
          label={t(`report-${kind}.which`)}
          hint={hint}
          targets={targets}
          chosen={target}
          onChoose={setTarget}
          onNext={() => setStep("writing")}
          onCancel={close}
        />
      );
    }
    if (step === "writing") {
      return (
        <ReportForm
          kind={kind}
          target={target}
          onBack={hasChoice ? () => setStep("choosing") : undefined}
          onClose={close}
          onSent={() => setStep("sent")}
        />
      );
    }
    return (
      <>
        <p role="alert">{t("report-sent.about")}</p>
        <button class="button primary" onClick={close}>
          {t("dismiss")}
        </button>
      </>
    );
  }

  const title = t(step === "sent" ? "report-sent" : `report-${kind}`);
  const latest = news?.();
  return (
    <Dialog title={title} class="dialog report" onClose={onClose}>
      {(close) => (
        <>
          <header>
            <h2 key={step} ref={heading} tabIndex={-1} autofocus>
              {title}
            </h2>
            <div role="status">
              {latest && (
                <p class="remark">
                  {latest} {step === "writing" && t("report-draft-kept")}
                </p>
              )}
            </div>
          </header>
          {content(close)}
        </>
      )}
    </Dialog>
  );
}
