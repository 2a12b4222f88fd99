// What only a link's owner can do: change a board that they made, close the link, and withdraw it.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { boards } from "../../api/boards";
import { causeOf } from "../../api/errors";
import { navigate, studioPath } from "../../browser/route";
import { t } from "../../i18n/locale";
import { ActionFailure, failureAbout } from "../../shell/controls/Failure";
import { useAction } from "../../ui/action";
import { ActionButton } from "../../ui/ActionButton";
import { Link } from "../../ui/Link";
import { dayOf, endOf, lastOpen } from "./closing";
import type { LinkProps } from "./LinkLoader";

export function MakerTools({ link: { summary }, reload }: LinkProps) {
  const redraw = useAction(async () => {
    await boards.redesign(summary.board, { ...(await boards.design(summary.board)), redraw: true });
    return true;
  }, reload);
  return (
    <>
      <div class="pair">
        <Link to={studioPath(summary.board)} class="button slim">
          {t("link-edit")}
        </Link>
        <button class="button slim" aria-busy={redraw.busy} onClick={redraw.run}>
          {t("link-redraw")}
        </button>
      </div>
      <ActionFailure about="board" action={redraw} />
      {redraw.result && !redraw.busy && !redraw.error && (
        <p class="quiet" role="status">
          {t("link-redraw.done")}
        </p>
      )}
    </>
  );
}

function ClosingForm({ link: { summary }, reload }: LinkProps) {
  const saved = lastOpen(summary);
  const day = useSignal(saved ? dayOf(saved) : "");
  const field = useRef<HTMLInputElement>(null);
  const save = useAction(
    () => boards.setClosing(summary.board, { closes_at: day.value ? endOf(day.value) : null }),
    reload,
  );
  async function reopen() {
    await boards.setClosing(summary.board, { closes_at: null });
    day.value = "";
    field.current?.focus();
    reload();
  }
  return (
    <form class="stack" onSubmit={save.run}>
      <div class="joined">
        <label class="field">
          {t("closing")}
          <input
            ref={field}
            type="date"
            min="2000-01-01"
            max="2999-12-31"
            value={day.value}
            onInput={(event) => (day.value = event.currentTarget.value)}
          />
        </label>
        <button class="button" aria-busy={save.busy}>
          {t("closing.save")}
        </button>
      </div>
      <p class="quiet" role="status">
        {saved ? t("closing.set", { day: saved }) : t("closing.none")}
      </p>
      <ActionFailure about="board" action={save} />
      {saved && <ActionButton label={t("closing.clear")} work={reopen} renderError={failureAbout("board")} />}
    </form>
  );
}

export function OwnerTools(props: LinkProps) {
  const { board, made } = props.link.summary;
  async function withdraw() {
    await boards.withdraw(board).catch((error: unknown) => {
      // An earlier try may have worked, and its reply been lost.
      if (causeOf(error) !== "not_found") throw error;
    });
    navigate("/boards", { replace: true });
  }
  return (
    <section class="card">
      <ClosingForm {...props} />
      <ActionButton
        label={t("withdraw")}
        question={t(made ? "withdraw.made" : "withdraw.shared")}
        work={withdraw}
        renderError={failureAbout("board")}
      />
      <Link to="/boards">{t("my-boards")}</Link>
    </section>
  );
}
