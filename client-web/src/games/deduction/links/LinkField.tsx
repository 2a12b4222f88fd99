// A board's link, with the ways to pass it on.
import { boardPath } from "../../../browser/route";
import type { BoardLink } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { CopyLinkField } from "../../../shell/controls/CopyLinkField";
import { NamePrompt } from "./NamePrompt";

export function LinkField({ link }: { link: BoardLink }) {
  const url = link.link ?? location.origin + boardPath(link.summary.board);
  // The field stays, for whoever cancels the sheet or finds that it fails.
  const share = () => void navigator.share({ url }).catch(() => undefined);
  return (
    <>
      <CopyLinkField link={url} label={t("link-field")} />
      {"share" in navigator && (
        <button class="button primary" onClick={share}>
          {t("link-share")}
        </button>
      )}
      {link.own && <NamePrompt label={t("link-sign")} />}
    </>
  );
}
