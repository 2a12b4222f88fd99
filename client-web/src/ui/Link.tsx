// A link that navigates on the client, which keeps the page and its socket alive.
import type { AriaAttributes, ComponentChildren } from "preact";
import { navigate, type EntryState } from "../browser/route";

interface Props extends AriaAttributes {
  to: string;
  state?: EntryState;
  class?: string;
  title?: string;
  children: ComponentChildren;
}

export function Link({ to, state, ...rest }: Props) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to, { state });
  }
  return <a href={to} onClick={follow} {...rest} />;
}
