// Picks the page for the address.
import { ArchivePage } from "./editions/ArchivePage";
import { WeekPage } from "./editions/WeekPage";
import { FrontPage } from "./front/FrontPage";
import { route } from "./navigation/route";
import { Problem } from "./page/Problem";
import { SoloPage } from "./play/SoloPage";
import { Named } from "./player/Named";
import { NewRoomPage } from "./room/NewRoomPage";
import { RoomPage } from "./room/RoomPage";
import { RulesPage } from "./rules/RulesPage";
import { wornTheme } from "./themes/current";
import { Themed } from "./themes/Themed";
import { TutorialPage } from "./tutorial/TutorialPage";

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
    case "room":
      return (
        <Named>
          <RoomPage key={`${at.view}/${at.code}`} code={at.code} view={at.view} />
        </Named>
      );
    case "new-room":
      return (
        <Named>
          <NewRoomPage />
        </Named>
      );
    case "unknown":
      return <Problem about="page" cause="not_found" />;
  }
}
