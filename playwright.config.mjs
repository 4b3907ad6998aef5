import { defineConfig } from "@playwright/test";
import { findChromium, findHeadlessChromium } from "./scripts/lib/tools.mjs";

export default defineConfig({
  testDir: "tests/e2e",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    locale: "pt-BR",
    viewport: { width: 1280, height: 900 },
    serviceWorkers: "block",
    launchOptions: {
      executablePath: findHeadlessChromium() ?? findChromium(),
      // With no graphics card, Chromium would emulate one to draw each frame.
      args: ["--disable-quic", "--disable-gpu", "--disable-software-rasterizer"],
    },
  },
});
