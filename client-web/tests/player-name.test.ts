import { expect, test } from "vitest";
import { loadLocale, setLocale } from "../src/i18n/locale";
import { playerName, withPlayerName } from "../src/i18n/player-name";

test.each([
  ["en", "Guest"],
  ["es", "Visitante"],
  ["pt", "Visitante"],
])("in %s a player with no name is called %s, and other names stay", async (language, guest) => {
  setLocale(await loadLocale(language));
  expect(["Guest", "Guest 2", "Guest (12)"].map(playerName)).toEqual([guest, `${guest} 2`, `${guest} (12)`]);
  expect(withPlayerName({ seat: 1, name: "Guest" })).toEqual({ seat: 1, name: guest });
  const own = ["Guest Star", "Guests", "Ann Guest", "Guest 2 U"];
  expect(own.map(playerName)).toEqual(own);
});
