// Preferences in localStorage. Where storage is blocked or full, they are simply not saved.
const PREFERENCES = [
  "language",
  "theme",
  "appearance",
  "palette",
  "font",
  "motion",
  "sound",
  "timer",
  "hints",
  "ghosts",
  "dismissed-notice",
] as const;

/**
 * These belong to the player, so signing out clears them. `mystery` holds the id of the unfinished Mystery play, and
 * `retry-key` lets the server tell this browser's retry of a sign-in from someone else's use of the code.
 */
type Preference = (typeof PREFERENCES)[number] | "mystery" | "retry-key" | "avatar" | "public-rooms";

export function readPreference(preference: Preference): string | undefined {
  try {
    return localStorage.getItem(`hunchless.${preference}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writePreference(preference: Preference, value: string) {
  try {
    localStorage.setItem(`hunchless.${preference}`, value);
  } catch {
    // The page works as well without it.
  }
}

/**
 * Removes the player's notes, pending moves and games in progress from localStorage.
 * Preferences belong to the browser, and stay.
 */
export function clearPlayerData() {
  const kept = PREFERENCES.map((preference) => `hunchless.${preference}`);
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("hunchless.") && !kept.includes(key)) localStorage.removeItem(key);
  } catch {
    // Where storage is blocked, nothing was kept.
  }
}
