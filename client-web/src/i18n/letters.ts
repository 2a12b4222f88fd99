// Counting and comparing the letters of what players type.

/** Splits text as the server counts it: into grapheme clusters. */
export const lettersOf = (text: string) =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** Without case or accents. */
export const searchable = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
