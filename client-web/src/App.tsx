// Picks the page for the address.
import { route } from "./browser/route";
import { ArchivePage } from "./editions/ArchivePage";
import { WeekPage } from "./editions/WeekPage";
import { FrontPage } from "./front/FrontPage";
import { MysteryPage, MysteryRulesPage } from "./mystery/lazily";
import { lazy } from "./page/lazy";
import { Problem } from "./page/Problem";
import { SoloPage } from "./play/SoloPage";
import { Named } from "./player/Named";
import { NewRoomPage } from "./room/NewRoomPage";
import { RulesPage } from "./rules/RulesPage";
import { wornTheme } from "./themes/current";
import { Themed } from "./themes/Themed";
import { TutorialPage } from "./tutorial/TutorialPage";

const RoomRulesPage = lazy(async () => (await import("./rules/RoomRulesPage")).RoomRulesPage, {
  namespaces: ["guide"],
});
const PrivacyPage = lazy(async () => (await import("./privacy/PrivacyPage")).PrivacyPage, {
  namespaces: ["privacy"],
});
const RoomPage = lazy(async () => (await import("./room/RoomPage")).RoomPage, {
  namespaces: ["room", "round"],
});
const AccountPage = lazy(async () => (await import("./account/AccountPage")).AccountPage, {
  namespaces: ["account"],
});
const HistoryPage = lazy(async () => (await import("./history/HistoryPage")).HistoryPage, {
  namespaces: ["sections"],
});
const RankingsPage = lazy(async () => (await import("./rankings/RankingsPage")).RankingsPage, {
  namespaces: ["sections"],
});
const LeaguesPage = lazy(async () => (await import("./leagues/LeaguesPage")).LeaguesPage, {
  namespaces: ["sections"],
});
const JoinPage = lazy(async () => (await import("./leagues/JoinPage")).JoinPage, {
  namespaces: ["sections"],
});
const SettingsPage = lazy(async () => (await import("./settings/SettingsPage")).SettingsPage, {
  namespaces: ["settings"],
});

export function App() {
  const at = route.value;
  switch (at.page) {
    case "front":
      return <FrontPage />;
    case "tutorial":
      return <TutorialPage />;
    case "rules":
      return (
        <Themed theme={wornTheme()}>
          <RulesPage />
        </Themed>
      );
    case "daily":
      return <SoloPage key="daily" wanted={{ mode: "daily" }} />;
    case "week":
      return <WeekPage />;
    case "archive":
      return <ArchivePage month={at.month} />;
    case "dated":
      return <SoloPage key={`${at.mode}/${at.day}`} wanted={{ mode: at.mode, day: at.day }} />;
    case "play":
      return <SoloPage key={`play/${at.id}`} wanted={{ play: at.id }} />;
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
        <Named room={at.code}>
          <RoomPage key={`${at.view}/${at.code}`} code={at.code} view={at.view} />
        </Named>
      );
    case "new-room":
      return (
        <Named>
          <NewRoomPage />
        </Named>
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
