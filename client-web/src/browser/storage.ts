// Safe access to Web Storage, which throws if it is blocked or full.
// The data then lasts only as long as the page.

/** Undefined to store nothing. It is a function because merely reading `localStorage` can throw. */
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
