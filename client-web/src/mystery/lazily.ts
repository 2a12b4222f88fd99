// Mystery's screens as the rest of the client uses them: fetched, with the matcher, when one is first shown.
import { loadNamespaces } from "../i18n/locale";
import { lazy } from "../page/lazy";

export async function loadMystery() {
  const [screens] = await Promise.all([import("./screens"), loadNamespaces(["mystery"])]);
  await screens.loadNames();
  return screens;
}

export const MysteryPage = lazy(async () => (await loadMystery()).MysteryPage);
export const MysteryRulesPage = lazy(async () => (await loadMystery()).RulesPage);
export const MysteryRules = lazy(async () => (await loadMystery()).Rules, { inPage: true });
export const MysteryRound = lazy(async () => (await loadMystery()).MysteryRound, { inPage: true });
export const MysteryAnswer = lazy(async () => (await loadMystery()).Answer, { inPage: true });
export const MysteryReview = lazy(async () => (await loadMystery()).Review, { inPage: true });
