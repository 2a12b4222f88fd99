// Mystery's screens as the rest of the client uses them: fetched, with the matcher, when one is first shown.
import { loadNamespaces } from "../../i18n/locale";
import { lazyPart } from "../../shell/controls/lazy";
import { lazyPage } from "../../shell/lazy-page";

export async function loadMystery() {
  const [screens] = await Promise.all([import("./mystery-chunk"), loadNamespaces(["mystery"])]);
  await screens.loadNames();
  return screens;
}

export const MysteryPage = lazyPage(async () => (await loadMystery()).MysteryPage);
export const MysteryRulesPage = lazyPage(async () => (await loadMystery()).RulesPage);
export const MysteryRules = lazyPart(async () => (await loadMystery()).MysteryRules);
export const MysteryRound = lazyPart(async () => (await loadMystery()).MysteryRound);
export const MysteryAnswer = lazyPart(async () => (await loadMystery()).AnswerFlag);
export const MysteryReview = lazyPart(async () => (await loadMystery()).MysteryReview);
