import { defineConfig } from "vitest/config";

// Forks, because onnxruntime-node 1.17.0 cannot be loaded again after a worker thread has ended.
export default defineConfig({
  test: {
    maxWorkers: "100%",
    include: ["test/**/*.test.ts"],
    tags: [
      {
        name: "slow",
        description: "Left to ROLECAST_ALL_TESTS=1, which keeps CI under 15 minutes on two slow cores.",
        skip: !process.env.ROLECAST_ALL_TESTS,
      },
    ],
    pool: "forks",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
