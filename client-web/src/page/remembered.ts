// Small preferences kept in the browser. Where storage is blocked or full they last for the visit only.
type Preference = "language" | "theme";

export function recall(preference: Preference): string | undefined {
  try {
    return localStorage.getItem(`hunchless.${preference}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(preference: Preference, value: string) {
  try {
    localStorage.setItem(`hunchless.${preference}`, value);
  } catch {
    // The page works as well without it.
  }
}
