// The page of a dated board: the board itself, or after midnight a choice, so that no ranked clock starts unasked.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { fetchCalendar, lastKnownDay } from "../../api/calendar";
import { client } from "../../api/client";
import { describeError } from "../../api/errors";
import { api } from "../../api/http";
import { archivePath, arrivedFromWithin, entryState, setEntryState } from "../../browser/route";
import { loadEngine } from "../../games/deduction/state/engine";
import { dateOf, daysAfter } from "../../i18n/dates";
import { t } from "../../i18n/locale";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { LoadingPage, Page } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { useLoad } from "../../ui/action";
import { Link } from "../../ui/Link";
import { progressOf } from "../editions/progress";
import { offerFor, type DatedBoard, type Offer } from "./arrival";
import { SoloPage } from "./SoloPage";

export function DatedPage({ wanted }: { wanted: DatedBoard }) {
  const opened = useSignal(false);
  // A new socket would repeat a start that was lost or refused, perhaps a day later. So decide again then.
  const lost = !opened.value && client.value?.connection.socket.status.value === "reconnecting";
  useDatedRequest(lost);
  if (lost) return <LoadingPage message={t("play-loading")} />;
  return <BoardOrOffer wanted={wanted} onOpened={() => (opened.value = true)} />;
}

/** Dates a request that cannot reach the server, so that it lapses overnight like any other. */
function useDatedRequest(unreachable: boolean) {
  useLayoutEffect(() => {
    if (unreachable) setEntryState({ askedOn: entryState().askedOn ?? lastKnownDay() });
  }, [unreachable]);
}

async function decide(wanted: DatedBoard) {
  const arrival = { askedOn: entryState().askedOn, chosen: arrivedFromWithin() };
  // The engine is the longest download, so it does not wait for the calendar.
  void loadEngine();
  const calendar = await fetchCalendar();
  return { today: calendar.today, offer: await offerFor(wanted, arrival, calendar, api.calendar) };
}

function BoardOrOffer({ wanted, onOpened }: { wanted: DatedBoard; onOpened: () => void }) {
  const asked = useSignal(false);
  function open(today: string) {
    setEntryState({ askedOn: today });
    asked.value = true;
  }
  const { result, error } = useLoad(
    () => decide(wanted),
    ({ today, offer }) => {
      if (!offer) open(today);
      // The entry now stands for the unfinished board, so coming Back from it starts nothing.
      else if (offer.unfinished) setEntryState({ askedOn: offer.unfinished.day });
    },
  );
  useDatedRequest(!!error);

  if (asked.value) return <SoloPage wanted={wanted} onOpened={onOpened} />;
  if (error) return <Problem about="play" {...describeError(error)} />;
  if (!result?.offer) return <LoadingPage message={t("play-loading")} />;
  const { today, offer } = result;
  return <OfferPage {...offer} today={today} weekly={wanted.mode === "weekly"} onOpen={() => open(today)} />;
}

interface OfferProps extends Offer {
  today: string;
  weekly: boolean;
  onOpen: () => void;
}

function OfferPage({ board, unfinished, today, weekly, onOpen }: OfferProps) {
  return (
    <Page title={t("new-day.title")}>
      <section class="card narrow">
        <h1>{t("new-day.title")}</h1>
        <p>
          {unfinished && t("new-day.unfinished")} {!board.started && t("new-day")}
        </p>
        {unfinished && (
          <Link to={archivePath(unfinished.day)} class="button primary">
            {unfinished.day === daysAfter(today, -1)
              ? t("continue-yesterday")
              : t("continue-earlier", { day: dateOf(unfinished.day) })}
          </Link>
        )}
        <FeatureGate name={weekly ? "weekly" : "puzzles"} begun={board.started}>
          <button class={unfinished ? "button" : "button primary"} onClick={onOpen}>
            {weekly
              ? t("finish-next-weekly", { day: dateOf(board.day) })
              : t("front-today", { progress: progressOf(board) })}
          </button>
        </FeatureGate>
      </section>
    </Page>
  );
}
