// Shows a sentence with its marked words styled.
import "./marks.css";
import { runs } from "./marks";

export function MarkedText({ text }: { text: string }) {
  return <>{runs(text).map((run) => (run.mark ? <b data-mark={run.mark}>{run.text}</b> : run.text))}</>;
}
