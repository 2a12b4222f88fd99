// Keeps the `theme-color` meta tag, which tints the browser's bars, equal to the page's background.
export function matchWindowColour() {
  const root = document.documentElement;
  function match() {
    const colour = getComputedStyle(root).backgroundColor;
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  }
  match();
  // The theme and the player's settings are attributes of the root.
  new MutationObserver(match).observe(root, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", match);
}
