// The router: picks the page for the current route. Pages that a first visit does not need are lazy.
import { isOff } from "./api/status";
import { route } from "./browser/route";
import { withMystery } from "./games/mystery/load";
import { ArchivePage } from "./pages/editions/ArchivePage";
import { WeekPage } from "./pages/editions/WeekPage";
import { FrontPage } from "./pages/front/FrontPage";
import { NewRoomPage } from "./pages/new-room/NewRoomPage";
import { RequireName } from "./pages/player/RequireName";
import { RulesPage } from "./pages/rules/RulesPage";
import { DatedPage } from "./pages/solo/DatedPage";
import { SoloPage } from "./pages/solo/SoloPage";
import { TutorialPage } from "./pages/tutorial/TutorialPage";
import { lazyPage } from "./shell/lazy-page";
import { Problem } from "./shell/Problem";
import { Themed } from "./shell/Themed";
import { appliedTheme } from "./themes/current";

const MysteryPage = lazyPage(
  async () => (await withMystery(import("./pages/mystery/MysteryPage"))).MysteryPage,
);
const MysteryRulesPage = lazyPage(
  async () => (await withMystery(import("./pages/rules/MysteryRulesPage"))).MysteryRulesPage,
);
const RoomRulesPage = lazyPage(
  async () => (await import("./pages/rules/RoomRulesPage")).RoomRulesPage,
  ["guide"],
);
const PrivacyPage = lazyPage(
  async () => (await import("./pages/privacy/PrivacyPage")).PrivacyPage,
  ["privacy"],
);
const RoomPage = lazyPage(
  async () => (await import("./room/RoomPage")).RoomPage,
  ["room", "round", "links", "show", "mystery", "report"],
);
const BoardPage = lazyPage(
  async () => (await import("./pages/boards/BoardPage")).BoardPage,
  ["links", "report"],
);
const ResultsPage = lazyPage(
  async () => (await import("./pages/boards/ResultsPage")).ResultsPage,
  ["links", "round", "report"],
);
const MyBoardsPage = lazyPage(
  async () => (await import("./pages/boards/MyBoardsPage")).MyBoardsPage,
  ["links"],
);
const StudioPage = lazyPage(
  async () => (await import("./pages/studio/StudioPage")).StudioPage,
  ["links", "studio"],
);
const AccountPage = lazyPage(
  async () => (await import("./pages/account/AccountPage")).AccountPage,
  ["account"],
);
const HistoryPage = lazyPage(
  async () => (await import("./pages/history/HistoryPage")).HistoryPage,
  ["sections"],
);
const ReviewPage = lazyPage(async () => (await import("./pages/review/ReviewPage")).ReviewPage, ["review"]);
const RankingsPage = lazyPage(
  async () => (await import("./pages/rankings/RankingsPage")).RankingsPage,
  ["sections", "report"],
);
const LeaguesPage = lazyPage(
  async () => (await import("./pages/leagues/LeaguesPage")).LeaguesPage,
  ["sections", "report"],
);
const JoinPage = lazyPage(async () => (await import("./pages/leagues/JoinPage")).JoinPage, ["sections"]);
const SettingsPage = lazyPage(
  async () => (await import("./pages/settings/SettingsPage")).SettingsPage,
  ["settings"],
);

export function App() {
  const at = route.value;
  switch (at.page) {
    case "front":
      return <FrontPage />;
    case "tutorial":
      return <TutorialPage />;
    case "rules":
      return (
        <Themed theme={appliedTheme()}>
          <RulesPage />
        </Themed>
      );
    case "daily":
      return <DatedPage key="daily" wanted={{ mode: "daily" }} />;
    case "week":
      return <WeekPage />;
    case "archive":
      return <ArchivePage month={at.month} />;
    case "dated":
      return <DatedPage key={`${at.mode}/${at.day}`} wanted={{ mode: at.mode, day: at.day }} />;
    case "play":
      return (
        <SoloPage
          key={`play/${at.id}`}
          wanted={{ play: at.id }}
          board={new URLSearchParams(location.search).get("board") ?? undefined}
        />
      );
    case "board":
      return <BoardPage key={at.id} id={at.id} />;
    case "board-results":
      return <ResultsPage key={at.id} id={at.id} play={at.play} />;
    case "boards":
      return <MyBoardsPage />;
    case "studio":
      return <StudioPage key={at.id} id={at.id} />;
    case "review":
      return <ReviewPage key={at.id} id={at.id} lesson={at.lesson} />;
    case "mystery":
      return <MysteryPage id={at.id} />;
    case "mystery-rules":
      return <MysteryRulesPage />;
    case "room-rules":
      return <RoomRulesPage />;
    case "privacy":
      return <PrivacyPage />;
    case "room":
      return (
        <RequireName room={at.code}>
          <RoomPage key={`${at.view}/${at.code}`} code={at.code} view={at.view} />
        </RequireName>
      );
    case "new-room":
      if (isOff("rooms")) return <Problem about="room" cause="switched_off" />;
      return (
        <RequireName>
          <NewRoomPage />
        </RequireName>
      );
    case "settings":
      return <SettingsPage />;
    case "account":
      return <AccountPage />;
    case "history":
      return <HistoryPage />;
    case "rankings":
      return <RankingsPage query={location.search} />;
    case "leagues":
      return <LeaguesPage />;
    case "join":
      return <JoinPage key={location.hash} invite={location.hash.slice(1)} />;
    case "unknown":
      return <Problem about="page" cause="not_found" />;
  }
}
