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

/** Calls back when another tab may have changed localStorage. Returns the function that stops. */
export function onStorageChange(listener: () => void): () => void {
  const stop = new AbortController();
  // A page in the back/forward cache hears no `storage` event.
  for (const type of ["storage", "pageshow"]) addEventListener(type, listener, { signal: stop.signal });
  return () => stop.abort();
}
