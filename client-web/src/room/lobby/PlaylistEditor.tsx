// The host's own playlist: its rounds, to reorder or remove, and the cards that add one.
import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/locale";
import { RoomIcon } from "../../multiplayer/RoomIcon";
import { roundSpecTitle } from "../match/wording";
import { MOST_ROUNDS } from "./playlists";
import { CARDS, offeredCards, type Card } from "./round-cards";
import { RoundPicture } from "./RoundPicture";

export function PlaylistEditor({ playlist }: { playlist: Signal<Card[]> }) {
  const cards = playlist.value;
  const isFull = cards.length >= MOST_ROUNDS;
  const list = useRef<HTMLOListElement>(null);
  /** The place and the tool that the focus goes to after a change, so that it stays with its round. */
  const follow = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (follow.current) (list.current?.querySelector<HTMLElement>(follow.current) ?? list.current)?.focus();
    follow.current = undefined;
  }, [cards]);

  const without = (place: number) => cards.filter((_, each) => each !== place);
  function move(card: Card, from: number, to: number, tool: string) {
    if (to < 0 || to >= cards.length) return;
    const others = without(from);
    follow.current = `li:nth-child(${to + 1}) [data-tool="${tool}"]`;
    playlist.value = [...others.slice(0, to), card, ...others.slice(to)];
  }
  function remove(place: number) {
    follow.current = `li:nth-child(${Math.min(place + 1, cards.length - 1)}) [data-tool="remove"]`;
    playlist.value = without(place);
  }
  return (
    <>
      <div class="field">
        {t(isFull ? "playlist-own.full" : "playlist-own.add", { count: MOST_ROUNDS })}
        <div class="playlist-palette" data-repeatable>
          {offeredCards().map((card) => (
            <button
              key={card}
              type="button"
              aria-label={t("playlist-round.add", { title: roundSpecTitle(CARDS[card]) })}
              aria-disabled={isFull}
              onClick={() => !isFull && (playlist.value = [...cards, card])}
            >
              <RoundPicture spec={CARDS[card]} />
              {roundSpecTitle(CARDS[card])}
            </button>
          ))}
        </div>
      </div>
      <ol ref={list} class="playlist" tabIndex={-1} aria-label={t("playlist-own.rounds")}>
        {cards.map((card, place) => {
          const title = roundSpecTitle(CARDS[card]);
          const tool = (name: string, work: () => void, isOff = false) => (
            <button
              type="button"
              class="room-tool"
              data-tool={name}
              aria-label={t(`playlist-round.${name}`, { number: place + 1, title })}
              aria-disabled={isOff}
              onClick={work}
            >
              <RoomIcon name={name === "remove" ? "close" : "more"} />
            </button>
          );
          return (
            <li key={place}>
              <b>{place + 1}</b>
              <span>{title}</span>
              {tool("up", () => move(card, place, place - 1, "up"), place === 0)}
              {tool("down", () => move(card, place, place + 1, "down"), place === cards.length - 1)}
              {tool("remove", () => remove(place))}
            </li>
          );
        })}
      </ol>
    </>
  );
}
