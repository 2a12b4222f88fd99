// The browser's storage, which may be blocked or full. What was meant for it then lasts as long as the page.

/** Undefined for a play that keeps nothing. Even naming `localStorage` can throw, hence the function. */
export type StorageSource = (() => Storage) | undefined;

export function withStorage<Result>(
  store: StorageSource,
  use: (storage: Storage) => Result,
): Result | undefined {
  try {
    return store && use(store());
  } catch {
    return undefined;
  }
}
