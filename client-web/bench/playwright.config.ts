// Runs the benchmarks in the same Chromium as the browser tests.
import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  workers: 1,
  outputDir: "../test-results/bench",
});
