// The app's error boundary: offers a reload in place of a screen that threw,
// as one may on data from a newer server.
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { checkForUpgrade, pageVersion } from "../api/upgrade";
import { route } from "../browser/route";
import { Problem } from "./Problem";

export function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [fault, clear] = useErrorBoundary((error) => {
    reportError(error);
    void checkForUpgrade();
  }) as [unknown, () => void];
  useEffect(() => route.subscribe(() => clear()), []);
  if (fault === undefined) return <>{children}</>;
  return <Problem about="page" cause={pageVersion.value === "current" ? "broken" : "outdated"} />;
}
