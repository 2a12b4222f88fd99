// Narrowing a list by what is typed, in any case and with or without accents.

const fold = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export function matching<Item>(items: Item[], typed: string, textOf: (item: Item) => string): Item[] {
  const wanted = fold(typed.trim());
  return wanted ? items.filter((item) => fold(textOf(item)).includes(wanted)) : items;
}
