// All that Mystery shows, as one download that the other game never needs.
import "./mystery.css";

export { Answer } from "./Flag";
export { MysteryPage } from "./MysteryPage";
export { MysteryRound } from "./MysteryRound";
export { loadNames } from "./names";
export { Review } from "./Review";
export { Rules, RulesPage } from "./Rules";
