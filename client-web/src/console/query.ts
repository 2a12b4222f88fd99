// Query strings, for the API's paths and the console's own addresses.

/** `?name=Ana`, without the parameters that are undefined. Empty if none is left. */
export function queryOf(parameters: Record<string, string | number | boolean | null | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters))
    if (value !== undefined && value !== null) query.set(name, String(value));
  const text = query.toString();
  return text && `?${text}`;
}
