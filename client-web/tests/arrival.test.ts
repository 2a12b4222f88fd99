// When an address opens its dated board, and when it asks first.
import { expect, test } from "vitest";
import type { Calendar, Day } from "../src/generated/wire";
import { offerFor, type Arrival, type DatedBoard } from "../src/pages/solo/arrival";

const [EARLIER, YESTERDAY, TODAY, TOMORROW] = ["2027-03-29", "2027-03-31", "2027-04-01", "2027-04-02"];
const SOLVED = { solved: true, elapsed_ms: 1, mistakes: 0, hints_used: 0, score: 1 };
const DAILY: DatedBoard = { mode: "daily" };
const LINK: Arrival = { chosen: false };
const BUTTON: Arrival = { chosen: true };
const since = (askedOn: string): Arrival => ({ askedOn, chosen: false });

/** Today is the first of its month, so yesterday is in another month's calendar. */
async function decide(wanted: DatedBoard, arrival: Arrival, started: string[] = [], solved: string[] = []) {
  const days = [EARLIER, YESTERDAY, TODAY, TOMORROW].map((day): Day => ({
    day,
    level: 1,
    open: day <= TODAY,
    started: [...started, ...solved].includes(day),
    outcome: solved.includes(day) ? SOLVED : null,
  }));
  const calendar = (month: string): Calendar => ({
    today: TODAY,
    first_day: EARLIER,
    next_day_in_ms: 1,
    daily_theme: "",
    weekly_theme: "",
    week: days,
    month: days.filter(({ day }) => day.startsWith(month)),
  });
  const offer = await offerFor(wanted, arrival, calendar("2027-04"), async (month) => calendar(month));
  return offer ? (offer.unfinished?.day ?? "asks") : "opens";
}

test("a button or a fresh link opens the daily, and so does a reload on the same day", async () => {
  expect(await decide(DAILY, LINK)).toBe("opens");
  expect(await decide(DAILY, LINK, [EARLIER], [YESTERDAY])).toBe("opens");
  expect(await decide(DAILY, LINK, [YESTERDAY, TODAY])).toBe("opens");
  expect(await decide(DAILY, BUTTON, [YESTERDAY])).toBe("opens");
  expect(await decide(DAILY, since(TODAY), [YESTERDAY])).toBe("opens");
});

test("a link or an old entry offers the daily that was left unfinished", async () => {
  expect(await decide(DAILY, LINK, [YESTERDAY])).toBe(YESTERDAY);
  expect(await decide(DAILY, since(YESTERDAY), [YESTERDAY, TODAY])).toBe(YESTERDAY);
  expect(await decide(DAILY, since(EARLIER), [EARLIER])).toBe(EARLIER);
  expect(await decide(DAILY, { askedOn: YESTERDAY, chosen: true }, [YESTERDAY])).toBe(YESTERDAY);
});

test("an old entry asks only before a board that is new and ranked", async () => {
  const old = since(YESTERDAY);
  expect(await decide(DAILY, old, [], [YESTERDAY])).toBe("asks");
  expect(await decide({ mode: "weekly", day: TODAY }, old)).toBe("asks");
  expect(await decide({ mode: "archive", day: TODAY }, old)).toBe("asks");
  expect(await decide(DAILY, old, [TODAY])).toBe("opens");
  expect(await decide({ mode: "weekly", day: YESTERDAY }, old, [YESTERDAY])).toBe("opens");
  expect(await decide({ mode: "weekly", day: TOMORROW }, old)).toBe("opens");
  expect(await decide({ mode: "archive", day: EARLIER }, old)).toBe("opens");
});
