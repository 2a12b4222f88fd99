// The result of a solved solo board: its score, its place in the ranking, the streak, and the share card.
import "./solo-result.css";
import type { ComponentChildren } from "preact";
import { api } from "../../api/http";
import type { PlaySnapshot } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { useLoad } from "../../ui/action";
import { Link } from "../../ui/Link";
import { describePercentile } from "../rankings/percentile";
import { rankingPath, type RankingQuery } from "../rankings/query";
import { SignInPrompt } from "../rankings/SignInPrompt";
import { ShareBoard } from "./ShareBoard";

const UNKNOWN = "…";
const UNRANKED = "–";

async function fetchResult({ play }: PlaySnapshot, choice?: RankingQuery) {
  const [{ streak, plays }, ranking] = await Promise.all([
    api.history({}),
    choice && api.ranking(choice.period, { day: choice.day }),
  ]);
  // A place may come from another attempt at the same board, made as another guest.
  const past = plays.find((past) => past.play === play);
  return { streak, own: past?.ranked === false ? undefined : ranking?.own, past };
}

/** `children` come last. They wait for any words about the ranking, which would push them down. */
export function SoloResult({ play, children }: { play: PlaySnapshot; children: ComponentChildren }) {
  const { origin, outcome } = play;
  const choice =
    origin.kind === "daily" || origin.kind === "weekly"
      ? { period: origin.kind, day: origin.day }
      : undefined;
  const lookUp = useLoad(() => fetchResult(play, choice));

  const { streak, own, past } = lookUp.result ?? {};
  const whyUnranked = past?.superseded
    ? "result-superseded"
    : past?.seen_before
      ? "result-seen"
      : "result-unranked";
  return (
    <>
      <dl class="result" aria-busy={lookUp.busy}>
        <div>
          <dt>{t("score")}</dt>
          <dd>{t("number", { number: outcome?.score ?? 0 })}</dd>
        </div>
        {choice && (
          <div>
            <dt>{t(own?.listed === false ? "result-place.would-be" : `result-place.${choice.period}`)}</dt>
            <dd>{own ? t("result-place", { place: own.place }) : streak ? UNRANKED : UNKNOWN}</dd>
          </div>
        )}
        <div>
          <dt>{t("streak")}</dt>
          <dd>{streak?.current ?? UNKNOWN}</dd>
        </div>
      </dl>
      <ShareBoard play={play} />
      {lookUp.error && (
        <form class="stack" onSubmit={lookUp.run}>
          <SubmitButton action={lookUp} label={t("result-again")} />
        </form>
      )}
      {choice && streak && (
        <p class="quiet">
          {own ? describePercentile(own) : t(whyUnranked)}{" "}
          <Link to={rankingPath(choice)}>{t("result-ranking")}</Link>
        </p>
      )}
      {own && choice && <SignInPrompt own={own} choice={choice} />}
      {(!choice || streak || lookUp.error) && children}
    </>
  );
}
