// Splits text as the server counts it: into grapheme clusters.
export const lettersOf = (text: string) =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
