// The studio, where a board is made or changed. What is typed is kept as a draft until it has been made.
import "./studio.css";
import { useState } from "preact/hooks";
import { boards } from "../../api/boards";
import { describeError } from "../../api/errors";
import { isOff } from "../../api/status";
import type { LinkId } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { LoadingPage, Page } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { Themed } from "../../shell/Themed";
import { useLoad } from "../../ui/action";
import { ActionButton } from "../../ui/ActionButton";
import { readDraft, writeDraft } from "../boards/draft-storage";
import { Culprits } from "./Culprits";
import { EMPTY_DRAFT, fromDesign, type Draft } from "./draft";
import { Look } from "./Look";
import { MakeForm } from "./MakeForm";
import { Names } from "./Names";
import { UploadForm } from "./UploadForm";
import { Words } from "./Words";

export function StudioPage({ id }: { id?: LinkId }) {
  if (isOff("shared_boards")) return <Problem about="board" cause="switched_off" />;
  return id ? <StoredStudio id={id} /> : <Studio stored={EMPTY_DRAFT} />;
}

function StoredStudio({ id }: { id: LinkId }) {
  const { result, error } = useLoad(() => boards.design(id).then(fromDesign));
  if (error) {
    const { cause, retryAfterMs } = describeError(error);
    return (
      <Problem
        about="board"
        cause={cause === "unauthorized" ? "forbidden" : cause}
        retryAfterMs={retryAfterMs}
      />
    );
  }
  return result ? <Studio id={id} stored={result} /> : <LoadingPage message={t("play-loading")} />;
}

function Studio({ id, stored }: { id?: LinkId; stored: Draft }) {
  const [typed, setTyped] = useState(() => (readDraft(id) as Draft | null) ?? undefined);
  const draft = typed ?? stored;
  function onChange(changed?: Draft) {
    setTyped(changed);
    writeDraft(changed, id);
  }
  const title = t(id ? "studio-heading.edit" : "studio-heading");
  const editing = { draft, onChange };
  return (
    <Page title={title}>
      <div class="studio">
        <h1>{title}</h1>
        <div class="stack">
          {id && <p class="remark">{t("studio-heading.played")}</p>}
          <Names {...editing} />
          <Look {...editing} />
        </div>
        <section class="card culprits">
          <h2>{t("culprits")}</h2>
          <Themed theme={draft.theme} inPage>
            <Culprits {...editing} />
          </Themed>
        </section>
        <div class="stack">
          <Words {...editing} />
          <section class="card">
            <MakeForm id={id} {...editing} />
            {typed && (
              <>
                <p class="quiet">{t("draft-kept")}</p>
                <ActionButton
                  label={t("draft-discard")}
                  question={t("draft-discard.question")}
                  work={() => Promise.resolve(undefined).then(onChange)}
                />
              </>
            )}
          </section>
          {!id && <UploadForm theme={draft.theme} />}
        </div>
      </div>
    </Page>
  );
}
