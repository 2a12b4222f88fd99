// Fetches and caches the server's calendar of dated boards.
import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Calendar, Day } from "../generated/wire";
import { causeOf, type Cause } from "./errors";
import { api } from "./http";

export interface LoadedCalendar extends Calendar {
  /** When the next day's boards unlock, by this device's clock. */
  nextDayAt: number;
  /** Today's board. A response about another month lacks it, so the last known value is kept. */
  daily?: Day;
}

/** The latest response, for any month. A page shows it while it fetches its own (stale-while-revalidate). */
const latestCalendar = signal<LoadedCalendar>();

/** The server's date when it last said. */
export const lastKnownDay = () => latestCalendar.peek()?.today;

export async function fetchCalendar(month?: string): Promise<LoadedCalendar> {
  const calendar = await api.calendar(month);
  const daily = [...calendar.month, latestCalendar.peek()?.daily].find((day) => day?.day === calendar.today);
  return (latestCalendar.value = { ...calendar, daily, nextDayAt: Date.now() + calendar.next_day_in_ms });
}

const RETRY_MS = 30_000;

/**
 * Fetches the calendar on mount, when the tab becomes visible again, and at the server's midnight.
 * After a failure it keeps what it has, and tries again later.
 */
export function useCalendar(month?: string) {
  const state = useSignal<{ month?: string; calendar?: LoadedCalendar; failure?: Cause }>({});
  useEffect(() => {
    let unmounted = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function refresh() {
      fetchCalendar(month).then(
        (calendar) => {
          if (unmounted) return;
          state.value = { month, calendar };
          refreshIn(calendar.next_day_in_ms);
        },
        (error: unknown) => {
          if (unmounted) return;
          state.value = { ...state.value, month, failure: causeOf(error) };
          refreshIn(RETRY_MS);
        },
      );
    }
    function refreshIn(ms: number) {
      clearTimeout(timer);
      timer = setTimeout(refresh, ms);
    }
    function refreshIfVisible() {
      if (!document.hidden) refresh();
    }
    refresh();
    document.addEventListener("visibilitychange", refreshIfVisible);
    return () => {
      unmounted = true;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refreshIfVisible);
    };
  }, [month]);
  return {
    calendar: state.value.calendar ?? latestCalendar.value,
    failure: state.value.month === month ? state.value.failure : undefined,
  };
}
