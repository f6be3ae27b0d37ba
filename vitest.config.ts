import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const END_TO_END = "test/**/*.e2e.test.ts";
const ON_EACH_BACKEND = "test/**/*.backends.test.ts";

// Each run tests a build of its own, which an edit or a second run cannot disturb.
const build = fileURLToPath(new URL(`.build-test-${process.pid}`, import.meta.url));

const COMPILE_LATER = process.version.startsWith("v20.")
  ? "--interrupt-budget=250000"
  : "--invocation-count-for-turbofan=12000";

const shared = {
  // Loading the packages and the tables afresh for each file would cost more than most files' tests.
  isolate: false,
  setupFiles: ["test/support/each-file.ts"],
  restoreMocks: true,
  alias: [{ find: /^(\.\.\/)+src\//, replacement: `${build}/` }],
  // Node loads the build itself, since Vite would reach every import through a getter and slow the rules down.
  server: { deps: { external: [/\/\.build-test-\d+\//] } },
  // Tests run much code briefly and fill every core, so V8 would spend a third of the time compiling and collecting.
  execArgv: [
    COMPILE_LATER,
    "--max-inlined-bytecode-size-cumulative=200",
    "--single-threaded-gc",
    "--min-semi-space-size=32",
    "--max-semi-space-size=64",
  ],
  // Only to end a test that hangs: a busy machine must not fail one.
  testTimeout: 300_000,
  hookTimeout: 300_000,
};

const projects = [
  {
    name: "unit",
    include: ["test/**/*.test.ts"],
    exclude: [END_TO_END],
    setupFiles: [...shared.setupFiles, "test/support/no-processes.ts"],
    provide: { backends: ["lmdb"] },
  },
  { name: "redis", include: [ON_EACH_BACKEND], provide: { backends: ["Redis"] } },
  { name: "e2e", include: [END_TO_END], provide: { backends: ["lmdb", "Redis"] } },
];

export default defineConfig({
  test: {
    maxWorkers: "100%",
    globalSetup: ["test/support/build.ts"],
    provide: { build },
    projects: projects.map((project) => ({ test: { ...shared, ...project } })),
  },
});
