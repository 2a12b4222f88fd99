// The route that was taken beside the easiest one, as two small boards numbered in order.
import type { Proof } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import type { ReviewContext } from "./context";
import { cellsOf, cruxOf, takenRoute } from "./lessons";

/** Steps that need more clues than this share its shade. */
const DARKEST = 3;

export const shadeOf = ({ clues }: Proof) => Math.min(clues.length, DARKEST);

export function Routes({ context }: { context: ReviewContext }) {
  const { played } = context;
  const { steps, easiest, crux } = played.review;
  const detours = steps.filter(({ easier }) => easier).length;
  return (
    <section class="card">
      <h2>{t("review-routes")}</h2>
      <div class="review-routes">
        <Route
          context={context}
          title={t("review-routes.taken", { origin: played.entrant ? "room" : played.origin.kind })}
          route={takenRoute(played)}
        />
        <Route
          context={context}
          title={t("review-routes.easiest")}
          route={easiest.flatMap(({ proofs }) => proofs)}
        />
      </div>
      <ul class="review-legend quiet" aria-hidden="true">
        {[1, 2, DARKEST].map((shade) => (
          <li>
            <i data-shade={shade} /> {t("review-routes.shade", { count: shade })}
          </li>
        ))}
        {crux !== null && (
          <li>
            <i data-crux /> {t("review-crux")}
          </li>
        )}
      </ul>
      {steps.length > 0 && <p>{t("review-routes.detours", { count: detours, steps: steps.length })}</p>}
    </section>
  );
}

function Route({ context, title, route }: { context: ReviewContext; title: string; route: Proof[] }) {
  const { played, labels } = context;
  const { width, initial } = played.replay;
  const order = cellsOf(route);
  const crux = cellsOf(cruxOf(played));
  const spoken = order.map((cell) => labels[cell]?.name).join(", ") || t("review-steps.none");
  return (
    <figure style={{ "--columns": width }}>
      <figcaption>{title}</figcaption>
      <div class="review-route" role="img" aria-label={`${title}: ${spoken}`}>
        {labels.map((_, cell) => {
          const index = order.indexOf(cell);
          const proof = route[index];
          return (
            <span data-shade={proof && shadeOf(proof)} data-crux={crux.includes(cell) || undefined}>
              {proof ? index + 1 : initial.includes(cell) && "•"}
            </span>
          );
        })}
      </div>
    </figure>
  );
}
