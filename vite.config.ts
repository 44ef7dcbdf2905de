import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  // The window tests lie outside the interface's folder.
  root: mode === "test" ? "." : "ui",
  plugins: [react()],
  clearScreen: false,
  server: { port: 1420, strictPort: true },
  build: {
    // The security policy takes fonts from files only.
    assetsInlineLimit: 0,
    // Chunks come from the program's own memory, not over a network.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
  test: {
    // A window test spends much of its time waiting.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: { name: "ui", include: ["ui/src/**/*.test.{ts,tsx}"], environment: "happy-dom", testTimeout: 30_000 },
      },
      {
        test: {
          name: "window",
          include: ["tests/window/**/*.test.ts"],
          // Each worker keeps one Chromium for all of its files.
          isolate: false,
          testTimeout: 300_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 60_000, interval: 50 } },
        },
      },
    ],
  },
}));
