// Starts a solo play at a chosen level and size.
import { startSolo } from "../../api/client";
import { navigate, playPath } from "../../browser/route";
import { BoardForm } from "../../games/deduction/view/BoardForm";
import type { PlaySnapshot } from "../../generated/wire";

export function FreePlayForm(props: { like?: PlaySnapshot; label: string; primary?: boolean }) {
  return (
    <BoardForm
      {...props}
      name={`board-after.${props.like?.play ?? "none"}`}
      about="play"
      start={(choice) => startSolo({ mode: "free", ...choice })}
      started={({ play }) => {
        if (play) navigate(playPath(play));
      }}
    />
  );
}
