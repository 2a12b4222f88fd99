// A link within the client, which keeps the page and its socket alive.
import type { ComponentChildren } from "preact";
import { navigate } from "./route";

interface Props {
  to: string;
  class?: string;
  children: ComponentChildren;
}

export function Link({ to, ...rest }: Props) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  }
  return <a href={to} onClick={follow} {...rest} />;
}
