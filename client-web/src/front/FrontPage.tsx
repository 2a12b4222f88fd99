// The front page: today's board, a room with friends, or free play.
import "./front.css";
import { useSignal } from "@preact/signals";
import { Link } from "../navigation/Link";
import { navigate, roomPath } from "../navigation/route";
import { Page } from "../page/Page";
import { FreePlay } from "../play/FreePlay";
import { Picture, StateMark } from "../themes/Artwork";
import { useTheme } from "../themes/current";
import { t } from "../wording/language";

export function FrontPage() {
  const { words } = useTheme();
  return (
    <Page>
      <div class="front">
        <section class="hero">
          <Showcase />
          <div class="stack">
            <h1>{t("front-title")}</h1>
            <p>
              {words.say("story")} {t("front-pitch")}
            </p>
            <Link to="/daily" class="button primary large">
              {t("front-daily")}
            </Link>
            <p class="quiet">{t("front-daily-note")}</p>
          </div>
        </section>
        <Friends />
        <section class="card">
          <h2>{t("free-title")}</h2>
          <p class="quiet">{t("free-about")}</p>
          <FreePlay label={t("free-start")} />
        </section>
      </div>
    </Page>
  );
}

function Showcase() {
  const shown = [undefined, 0, undefined, 1, undefined, undefined] as const;
  return (
    <div class="showcase" aria-hidden="true">
      {shown.map((state, tag) => (
        <div data-state={state}>
          <div class="tile-picture">
            <Picture tag={tag} look={{ pose: 0, scheme: tag, mirrored: false }} />
          </div>
          {state !== undefined && <StateMark state={state} />}
        </div>
      ))}
    </div>
  );
}

function Friends() {
  const code = useSignal("");
  function join(event: Event) {
    event.preventDefault();
    navigate(roomPath(code.value.trim()));
  }
  return (
    <section class="card">
      <h2>{t("friends-title")}</h2>
      <p class="quiet">{t("friends-about")}</p>
      <button class="button" onClick={() => navigate("/new-room")}>
        {t("friends-open")}
      </button>
      <form class="joined" onSubmit={join}>
        <label class="field">
          {t("friends-code")}
          <input
            required
            pattern=".*\w.*"
            maxLength={200}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={code.value}
            onInput={(event) => (code.value = event.currentTarget.value)}
          />
        </label>
        <button class="button">{t("friends-join")}</button>
      </form>
    </section>
  );
}
