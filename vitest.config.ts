import { defineConfig } from "vitest/config";

// Forks, because onnxruntime-node 1.17.0 cannot be loaded again after a worker thread has ended.
export default defineConfig({
  test: {
    maxWorkers: "100%",
    include: ["test/**/*.test.ts"],
    pool: "forks",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
