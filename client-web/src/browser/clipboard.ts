// Copies text to the clipboard, with a fallback for plain http, which has no Clipboard API.

export type CopyResult = "copied" | "by-hand";

/** `select` must select the same text on the page, for the fallback to copy. */
export async function copyToClipboard(text: string, select: () => void): Promise<CopyResult> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- On plain http there is no other way.
    if (!document.execCommand("copy")) return "by-hand";
    // Clear the page's selection, which would stay highlighted. An input's shows only while it has the focus.
    if (!(document.activeElement instanceof HTMLInputElement)) getSelection()?.removeAllRanges();
    return "copied";
  }
}
