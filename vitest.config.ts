import { defineConfig } from "vitest/config";

const END_TO_END = "test/**/*.e2e.test.ts";
const ON_EACH_BACKEND = "test/**/*.backends.test.ts";
const SOURCE = /\/src\/(?!(.*\/)?test\/).*\.ts$/;

const shared = {
  // Loading the packages and the tables afresh for each file would cost more than most files' tests.
  isolate: false,
  setupFiles: ["test/support/each-file.ts"],
  restoreMocks: true,
  // Node loads the source itself, since Vite would reach every import through a getter and slow the rules down.
  server: { deps: { external: [SOURCE] } },
  // Tests run much code briefly, so V8 would spend a quarter of the time compiling and a tenth collecting.
  execArgv: [
    "--import",
    "tsx",
    "--max-inlined-bytecode-size-cumulative=200",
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
  {
    name: "e2e",
    include: [END_TO_END],
    globalSetup: ["test/support/build.ts"],
    provide: { backends: ["lmdb", "Redis"] },
  },
];

export default defineConfig({
  test: { maxWorkers: "100%", projects: projects.map((project) => ({ test: { ...shared, ...project } })) },
});
