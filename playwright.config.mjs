import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/tools.mjs";

export default defineConfig({
  testDir: "tests/e2e",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // A busy machine can stall a page. A test that needed its second try is still listed, as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    locale: "pt-BR",
    viewport: { width: 1280, height: 900 },
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium(), args: ["--disable-quic"] },
  },
});
