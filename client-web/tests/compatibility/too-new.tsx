// Things that the oldest browsers lack, for the check to find, beside some that they have.
export function TooNew({ list, element }: { list: readonly number[]; element?: HTMLDivElement }) {
  const { userActivation } = navigator;
  requestIdleCallback(() => element?.checkVisibility());
  void [userActivation, AbortSignal.any([]), list.toSorted()];
  void [structuredClone(list), AbortSignal.timeout(1), new Intl.Segmenter(), list.at(-1), element?.ariaLabel];
  return <search popover="auto" hidden />;
}
