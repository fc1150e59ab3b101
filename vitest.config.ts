import { defineConfig } from "vitest/config";

/** Left to `ROLECAST_ALL_TESTS=1 npm test`, which keeps CI under 15 minutes on two slow cores. */
const SLOW = [
  "installed from a git URL",
  "the examples of docs/training.md run",
  "works in a vite app",
  "an esbuild bundle in cjs",
  "an adapter learns, resumes",
  "a damaged transformer",
  "multi scores what its card says",
];

// Forks, because onnxruntime-node 1.17.0 cannot be loaded again after a worker thread has ended.
export default defineConfig({
  test: {
    maxWorkers: "100%",
    include: ["test/**/*.test.ts"],
    testNamePattern: process.env.ROLECAST_ALL_TESTS ? undefined : new RegExp(`^(?!.*(${SLOW.join("|")}))`),
    pool: "forks",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
