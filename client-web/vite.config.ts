// Builds the client into dist/, and tells Vitest where the unit tests are.
import { defineConfig } from "vitest/config";

export default defineConfig({
  // The server's content security policy allows no font or script from a data: address.
  build: { assetsInlineLimit: 0 },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 60_000 },
});
