// Puts text on the clipboard, on any origin.

export type CopyResult = "copied" | "by-hand";

/** `select` selects the same text on the page, which is what gets copied where there is no clipboard API. */
export async function copyToClipboard(text: string, select: () => void): Promise<CopyResult> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- On plain http there is no other way.
    if (!document.execCommand("copy")) return "by-hand";
    // A field's selection shows only while it has the focus, but the page's would stay.
    if (!(document.activeElement instanceof HTMLInputElement)) getSelection()?.removeAllRanges();
    return "copied";
  }
}
