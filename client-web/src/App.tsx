// Picks the page for the address.
import { latestCalendar } from "./editions/calendar";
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

export function App() {
  const at = route.value;
  switch (at.page) {
    case "front":
      return (
        <Themed theme={latestCalendar.value?.daily_theme}>
          <FrontPage />
        </Themed>
      );
    case "rules":
      return (
        <Themed theme={wornTheme()}>
          <RulesPage />
        </Themed>
      );
    case "daily":
      return <SoloPage key="daily" />;
    case "play":
      return <SoloPage key={`play/${at.id}`} id={at.id} />;
    case "room":
      return (
        <Named>
          <RoomPage key={at.code} code={at.code} />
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
