// Makes a board from a puzzle file.
import { useSignal } from "@preact/signals";
import { boards } from "../../api/boards";
import { describeError, RefusedError } from "../../api/errors";
import { boardPath, navigate } from "../../browser/route";
import { firstMessage, t } from "../../i18n/locale";
import { Failure } from "../../shell/controls/Failure";
import { useAction } from "../../ui/action";

/** As the server's limit. A larger file is not sent, since the server would hang up on it before the refusal was read. */
const MAX_BYTES = 256 * 1024;

export function UploadForm({ theme }: { theme: string }) {
  const file = useSignal<File | undefined>(undefined);
  /** Which puzzle to take. It is asked for once the file turns out to have several. */
  const number = useSignal<number | undefined>(undefined);
  const isTooLarge = !!file.value && file.value.size > MAX_BYTES;
  async function upload() {
    try {
      return file.value && !isTooLarge && (await boards.upload(file.value, { theme, number: number.value }));
    } catch (error) {
      if (error instanceof RefusedError && error.code === "several_puzzles") number.value ??= 1;
      throw error;
    }
  }
  const action = useAction(upload, (board) => board && navigate(boardPath(board)));
  function choose(chosen?: File) {
    file.value = chosen;
    number.value = undefined;
  }
  return (
    <details class="card">
      <summary>{t("upload")}</summary>
      <form class="stack" onSubmit={action.run}>
        <p class="quiet">{t("upload.about")}</p>
        <input
          type="file"
          required
          aria-label={t("upload.file")}
          onChange={(event) => choose(event.currentTarget.files?.[0])}
        />
        {number.value !== undefined && (
          <label class="field">
            {t("upload.number")}
            <input
              type="number"
              required
              min={1}
              defaultValue={1}
              onInput={(event) => (number.value = event.currentTarget.valueAsNumber)}
            />
          </label>
        )}
        {isTooLarge && (
          <p class="failure" role="alert">
            {t("upload.too-large")}
          </p>
        )}
        {action.error && <Refusal error={action.error} />}
        <button class="button" aria-busy={action.busy}>
          {t("upload.send")}
        </button>
      </form>
    </details>
  );
}

function Refusal({ error }: { error: Error }) {
  const message = error instanceof RefusedError && firstMessage(`upload-refused.${error.code}`);
  if (!message) return <Failure about="board" {...describeError(error)} />;
  return (
    <p class="failure" role="alert">
      {t(message)} <samp lang="en">{error.details.message}</samp>
    </p>
  );
}
