// Dates, addresses and what to play next.
import { expect, test } from "vitest";
import { parseRoute } from "../src/browser/route";
import type { Day } from "../src/generated/wire";
import { formatDuration, formatFromNow, monthAfter, weekdayNames, weekdayOf } from "../src/i18n/dates";
import { nextToPlay } from "../src/pages/editions/progress";
import { themeOrDefault } from "../src/themes/current";
import { DEFAULT_THEME, THEMES } from "../src/themes/theme";

test("months turn across the new year, and weeks begin on Monday", () => {
  expect([monthAfter("2027-12", 1), monthAfter("2028-01", -1)]).toEqual(["2028-01", "2027-12"]);
  expect(["2028-02-28", "2028-02-29", "2028-03-05"].map(weekdayOf)).toEqual([0, 1, 6]);
  expect(weekdayNames("en")).toEqual(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]);
});

test("lengths of time are said in the player's language", () => {
  expect([7_900, 200_000, 3_725_000].map((ms) => formatDuration(ms, "en"))).toEqual([
    "7 sec",
    "3 min 20 sec",
    "1 hr 2 min",
  ]);
  expect(formatFromNow(5 * 3_600_000, "pt")).toBe("em 5 horas");
  expect(formatFromNow(12 * 60_000, "es")).toBe("dentro de 12 minutos");
  expect(formatFromNow(-5, "en")).toBe("in 1 minute");
});

test("each month and each dated board has an address", () => {
  expect(parseRoute("/archive")).toEqual({ page: "archive" });
  expect(parseRoute("/archive/2027-03")).toEqual({ page: "archive", month: "2027-03" });
  expect(parseRoute("/archive/2027-03-08")).toEqual({ page: "dated", mode: "archive", day: "2027-03-08" });
  expect(parseRoute("/week/2027-03-08")).toEqual({ page: "dated", mode: "weekly", day: "2027-03-08" });
  for (const path of ["/archive/2027-13", "/archive/soon", "/week/2027-03"]) {
    expect(parseRoute(path)).toEqual({ page: "unknown" });
  }
});

test("the next board is a later one if any is left, and never a solved or locked one", () => {
  const outcome = { elapsed_ms: 1, mistakes: 0, hints_used: 0 };
  const days: Day[] = [{}, { outcome }, {}, {}, { open: false }].map((differences, index) => ({
    ...{ day: `2027-03-0${index + 1}`, level: 1, open: true, started: false, outcome: null },
    ...differences,
  }));
  expect(nextToPlay(days, "2027-03-01")?.day).toBe("2027-03-03");
  expect(nextToPlay(days, "2027-03-04")?.day).toBe("2027-03-01");
  expect(nextToPlay(days.slice(3), "2027-03-04")).toBeUndefined();
});

test("a theme that this build lacks gives way to the default", () => {
  expect(THEMES.map(themeOrDefault)).toEqual(THEMES);
  expect(themeOrDefault("withdrawn")).toBe(DEFAULT_THEME);
});
