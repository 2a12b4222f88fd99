// Starts a solo play at a chosen level and size.
import { start } from "../api/client";
import { navigate, playPath } from "../browser/route";
import type { PlaySnapshot } from "../generated/wire";
import { BoardForm } from "./BoardForm";

export function FreePlay(props: { like?: PlaySnapshot; label: string; primary?: boolean }) {
  return (
    <BoardForm
      {...props}
      about="play"
      start={(choice) => start({ mode: "free", ...choice })}
      started={({ play }) => {
        if (play) navigate(playPath(play));
      }}
    />
  );
}
