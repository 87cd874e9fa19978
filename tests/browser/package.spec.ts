import { expect, test } from "@playwright/test";
import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const PARTS = [
  "package.json",
  "package-lock.json",
  "astro.config.mjs",
  "tsconfig.json",
  "tsconfig.package.json",
  ".gitignore",
  "scripts",
  "src",
  "content",
  "public",
];
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|INIT_CWD|FORCE_COLOR)/.test(name),
  ),
);
const run = async (command, cwd) => (await promisify(exec)(command, { cwd, env })).stdout;

const SOURCES = {
  async "a tarball from npm pack"(source) {
    await run("npm ci --prefer-offline && npm pack", source);
    return join(
      source,
      readdirSync(source).find((file) => file.endsWith(".tgz")),
    );
  },
  async "a git URL"(source) {
    await run(
      "git init -q && git add -A && git -c user.name=Test -c user.email=test@example.org commit -qm Test",
      source,
    );
    return `git+${pathToFileURL(source)}`;
  },
};

for (const [name, make] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the command serves the site and the rules import with types`, async () => {
    test.setTimeout(900_000);
    const folder = mkdtempSync(join(tmpdir(), "two-midnights-"));
    const [source, user] = [join(folder, "source"), join(folder, "user")];
    let server;
    try {
      for (const part of PARTS) cpSync(part, join(source, part), { recursive: true });
      mkdirSync(user);
      await run(`npm install --prefix . --prefer-offline "${await make(source)}"`, user);

      const command = join(user, "node_modules/.bin/two-midnights");
      expect(await run(`"${command}" --help`, user)).toMatch(/--port[^]*--host/);
      await expect(run(`"${command}" --port eighty`, user)).rejects.toThrow(
        /--port takes a number/,
      );
      server = spawn(command, ["--port", "0"]);
      const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(
        await once(server.stdout, "data"),
      );
      expect(await (await fetch(`${address}six-hours/gift`)).text()).toContain(
        "First, pay the Rival",
      );
      expect((await fetch(`${address}pagefind/pagefind.js`)).headers.get("content-type")).toMatch(
        /javascript/,
      );
      expect((await fetch(`${address}package.json`)).status).toBe(404);
      await expect(run(`"${command}" --host 127.0.0.1 --port ${port}`, user)).rejects.toThrow(
        /is in use/,
      );

      writeFileSync(
        join(user, "use.mts"),
        `import { chanceToResolve, openGift, parseDice } from "two-midnights/rules";
        const left: number[] = openGift([6, 4], [4]).left;
        console.log(JSON.stringify([left, chanceToResolve(1, 3), parseDice("6").ok]));
        // @ts-expect-error The stake is a number.
        () => chanceToResolve(1, "3");`,
      );
      await run(
        `node "${resolve("node_modules/typescript/bin/tsc")}" --strict --module nodenext use.mts`,
        user,
      );
      expect(await run("node use.mjs", user)).toBe("[[6],0.5,true]\n");
    } finally {
      server?.kill();
      rmSync(folder, { recursive: true, force: true });
    }
  });
}
