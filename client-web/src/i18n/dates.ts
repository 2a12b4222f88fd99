// Civil dates as the server writes them (2027-03-08, 2027-03), and lengths of time in words.
const SECOND = 1000;
const MINUTE = 60_000;
const HOUR = 3_600_000;

/** Without a zone the date is read as local, so it shows as the same civil day everywhere. */
export const dateOf = (day: string) => new Date(`${day}T12:00`);

export const monthOf = (day: string) => day.slice(0, 7);

/** The day of the week, from 0 for Monday. */
export const weekdayOf = (day: string) => (dateOf(day).getDay() + 6) % 7;

/** Whether this is a date that exists, written as the server writes it. */
export const isDay = (text: string) =>
  !Number.isNaN(Date.parse(`${text}T00:00Z`)) && daysAfter(text, 0) === text;

export function daysAfter(day: string, days: number): string {
  return new Date(Date.parse(`${day}T00:00Z`) + days * 24 * HOUR).toISOString().slice(0, 10);
}

export const minutesOf = (ms: number) => Math.round(ms / MINUTE);

export function monthAfter(month: string, months: number): string {
  const first = new Date(`${month}-01T00:00Z`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return monthOf(first.toISOString());
}

/** Monday to Sunday. */
export function weekdayNames(language: string): string[] {
  const format = new Intl.DateTimeFormat(language, { weekday: "short" });
  const aMonday = 1;
  return Array.from({ length: 7 }, (_, days) => format.format(new Date(2024, 0, aMonday + days, 12)));
}

/** As "in 5 hours" or "in 12 minutes". */
export function formatFromNow(ms: number, language: string): string {
  const format = new Intl.RelativeTimeFormat(language);
  return ms > 1.5 * HOUR
    ? format.format(Math.round(ms / HOUR), "hour")
    : format.format(Math.max(1, Math.ceil(ms / MINUTE)), "minute");
}

/** As "3 min 20 sec": the two largest units. */
export function formatDuration(ms: number, language: string): string {
  const parts = Object.entries({
    hour: ms / HOUR,
    minute: (ms % HOUR) / MINUTE,
    second: (ms % MINUTE) / SECOND,
  });
  // The larger units are skipped while they are zero.
  const first = [HOUR, MINUTE].filter((unit) => ms < unit).length;
  const words = parts
    .slice(first, first + 2)
    .map(([unit, amount]) =>
      new Intl.NumberFormat(language, { style: "unit", unit }).format(Math.floor(amount)),
    );
  return new Intl.ListFormat(language, { type: "unit", style: "narrow" }).format(words);
}

/** Keeps a day or a month within a range of the same kind. */
export function clampDate(date: string, first: string, last: string): string {
  if (date > last) return last;
  return date < first ? first : date;
}
