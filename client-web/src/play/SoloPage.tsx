// The page of today's board, or of one solo play.
import { useEffect } from "preact/hooks";
import type { PlaySnapshot } from "../generated/wire";
import { Link } from "../navigation/Link";
import { navigate, roomPath } from "../navigation/route";
import { Page, Waiting } from "../page/Page";
import { Problem } from "../page/Problem";
import { Themed } from "../themes/Themed";
import { t } from "../wording/language";
import { useFollowing } from "./following";
import { FreePlay } from "./FreePlay";
import { Solo } from "./solo";
import { Table } from "./Table";

export function SoloPage({ id }: { id?: string }) {
  const { follower: solo, taps, failure } = useFollowing((connection) => new Solo(connection, id));
  const play = solo?.feed.play.value;
  const room = play?.origin.kind === "room" ? play.origin.code : undefined;
  useEffect(() => {
    if (room) navigate(roomPath(room), { replace: true });
  }, [room]);

  const cause = failure ?? solo?.refusal.value;
  if (cause) return <Problem about="play" cause={cause} />;
  if (!solo || !taps || !play || room) return <Waiting message={t("play-loading")} />;
  const title = titleOf(play);
  return (
    <Themed theme={play.theme}>
      <Page title={title} fitted>
        <Table
          play={play}
          feed={solo.feed}
          taps={taps}
          title={title}
          next={
            <>
              {play.origin.kind === "daily" && <p class="quiet">{t("finish-tomorrow")}</p>}
              <FreePlay like={play} label={t("finish-another")} primary />
              <Link to="/" class="button">
                {t("to-front")}
              </Link>
            </>
          }
        />
      </Page>
    </Themed>
  );
}

function titleOf({ origin }: PlaySnapshot) {
  if (origin.kind !== "daily") return t("free-title");
  // Without a zone the date is read as local, so it shows as the same civil day everywhere.
  return t("daily-title", { day: new Date(`${origin.day}T12:00`) });
}
