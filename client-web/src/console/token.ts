// The operator's token, in sessionStorage.
import { signal } from "@preact/signals";

const KEY = "hunchless-operator-token";

export const token = signal(sessionStorage.getItem(KEY));

/** Null forgets it. */
export function setToken(value: string | null) {
  if (value === null) sessionStorage.removeItem(KEY);
  else sessionStorage.setItem(KEY, value);
  token.value = value;
}
