// Runs the workflow's own step that tells words from code, in a repository made for the purpose.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { mistake } from "#data/mistakes.ts";

const { jobs } = parse(readFileSync(".github/workflows/pages.yml", "utf8"));
const step = jobs.changes.steps.find(({ id }) => id === "compare").run;

/** Pushes one commit for each file. `passed` is whether the commit before them all was deployed. */
function testsRunAfter(files, { passed = true, byHand = false } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "workflow-"));
  const run = (script, env) =>
    execFileSync("bash", ["-ec", script], { cwd, env: { ...process.env, ...env }, stdio: "pipe" })
      .toString()
      .trim();
  run("git init -q");
  const commits = ["first", ...files].map((file) => {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), file);
    return run("git add -A; git -c user.name=a -c user.email=a commit -qm a; git rev-parse HEAD");
  });
  run(`gh() { echo ${passed ? commits[0] : ""}; }\n${step}`, {
    BEFORE: byHand ? "" : commits.at(-2),
    GITHUB_OUTPUT: "output",
  });
  return run("cat output") === "code=true";
}

test.skipIf(process.platform === "win32").each([
  ["a chapter", ["content/game/one.mdx"], {}, false],
  ["the docs", ["docs/content.md", "README.md"], {}, false],
  ["a fork's first edit", ["content/site.yaml"], { passed: false }, false],
  ["a run by hand, with nothing new", [], { byHand: true }, false],
  ["code", ["src/site.ts"], {}, true],
  ["words on top of code that has not passed", ["src/site.ts", "content/site.yaml"], {}, true],
  ["a first run by hand", [], { passed: false, byHand: true }, true],
])("whether the tests run after %s", (_, files, history, expected) =>
  expect(testsRunAfter(files, history)).toBe(expected),
);

test("a mistake in content/ is picked out of the build's log", () => {
  const { problemMatcher } = JSON.parse(readFileSync(".github/content-mistakes.json", "utf8"));
  const [{ regexp, file, line }] = problemMatcher[0].pattern;
  const found = new RegExp(regexp).exec(`[ERROR] ${mistake("content/a/b.mdx", 12, "No.").message}`);
  expect([found[file], found[line]]).toEqual(["content/a/b.mdx", "12"]);
});

test("Prettier cannot stop a deploy", () => {
  const formatting = Object.values(jobs)
    .flatMap(({ steps }) => steps)
    .filter(({ run = "" }) => /prettier|npm run check/.test(run));
  expect(formatting.map((one) => one["continue-on-error"])).toEqual([true]);
});
