// Formats numbers, durations, timestamps and names for the console.

const NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const TIME = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "medium", hourCycle: "h23" });
const CLOCK = new Intl.DateTimeFormat("en", { timeStyle: "medium", hourCycle: "h23" });
const DAY = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", timeZone: "UTC" });

export const formatNumber = (value: number) => NUMBER.format(value);

export const formatInstant = (at: number) => TIME.format(at);

export const formatTime = (at: number) => CLOCK.format(at);

/** A calendar day such as `2027-03-08`, which is the same in every time zone. */
export const formatDay = (day: string) => DAY.format(Date.parse(day));

export const formatCount = (count: number, one: string, many = `${one}s`) =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The server's messages are clauses, with no capital and usually no full stop. */
export const asSentence = (text: string) => capitalise(text.endsWith(".") ? text : `${text}.`);

/** `<bdi>` for plain text: a right-to-left name does not reorder the words around it. */
export const isolate = (text: string) => `\u2068${text}\u2069`;

export function formatSpan(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (minutes === 0) return `${seconds} s`;
  if (hours === 0) return `${minutes} min`;
  const rest = (amount: number, unit: string) => (amount > 0 ? ` ${amount} ${unit}` : "");
  return hours < 24
    ? `${hours} h${rest(minutes % 60, "min")}`
    : `${Math.floor(hours / 24)} d${rest(hours % 24, "h")}`;
}

export const formatBoard = (size: string, level: number) => `${size.replace("x", "×")}, level ${level}`;
