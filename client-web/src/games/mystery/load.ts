// Fetches Mystery's code, styles, messages and country matcher, none of which is in the first download.
import { loadNamespaces } from "../../i18n/locale";

/** No screen of Mystery may be shown before this has resolved. */
export async function loadMystery() {
  const [chunk] = await Promise.all([import("./mystery-chunk"), loadNamespaces(["mystery"])]);
  await chunk.loadNames();
  return chunk;
}

/** For the dynamic import of a page that shows screens of Mystery. */
export async function withMystery<Module>(page: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([page, loadMystery()]);
  return module;
}
