import { expect, test } from "@playwright/test";
import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { PHONE, tap } from "../support/browser.ts";
import { copyProject } from "../support/build.ts";
import { expectDevices, expectSame, invitationFrom } from "../support/devices.ts";
import { board, expectStep, winStep } from "../support/table.ts";

const { bin } = JSON.parse(readFileSync("package.json", "utf8"));
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|INIT_CWD|FORCE_COLOR)/.test(name),
  ),
);
const run = async (command, cwd) => (await promisify(exec)(command, { cwd, env })).stdout;

const SOURCES = {
  async "a tarball from npm pack"() {
    // Inside the checkout, this copy builds with the packages that are already installed.
    const source = resolve(".test-site/package");
    copyProject(source);
    await run("npm pack", source);
    return join(
      source,
      readdirSync(source).find((file) => file.endsWith(".tgz")),
    );
  },
  async "a git URL"(folder) {
    const source = join(folder, "source");
    copyProject(source);
    await run(
      "git init -q && git add -A && git -c user.name=Test -c user.email=test@example.org commit -qm Test",
      source,
    );
    return `git+${pathToFileURL(source)}`;
  },
};

/** Two browsers take a seat each at the command's own relay, and play a short night to its end. */
async function playAcrossTwoBrowsers(browser, baseURL) {
  const open = () => browser.newPage({ ...PHONE, baseURL, reducedMotion: "reduce" });
  const phones = { Wren: await open(), Osei: await open() };
  let page = phones.Wren;
  await page.goto("midnight-and-sea/play/");
  await tap(page, "2 players", /^A shorter night/, "Play on several devices");
  await phones.Osei.goto(await invitationFrom(page, {}));
  for (const [name, phone] of Object.entries(phones))
    await tap(phone, new RegExp(`^${name} Free`), "Done");
  await tap(page, "Begin, for everyone", "Skip the introductions");
  await expectDevices(page, 2);
  await expectStep(page, /frame/);
  for (let step; (step = await board(page).getAttribute("aria-label")) !== "The tide is out";) {
    page = phones[step.split(",")[0]];
    await expectStep(page, step);
    await winStep(page, step);
  }
  expect((await expectSame(Object.values(phones))).game.phase).toBe("ended");
  for (const phone of Object.values(phones)) await phone.close();
}

for (const [name, make] of Object.entries(SOURCES)) {
  test(
    `installed from ${name}, the command serves the site, a table plays on it, and the rules import with types`,
    { tag: "@slow" },
    async ({ browser }) => {
      test.setTimeout(900_000);
      const folder = mkdtempSync(join(tmpdir(), "two-midnights-"));
      const user = join(folder, "user");
      let server;
      try {
        mkdirSync(user);
        const flags = "--prefix . --prefer-offline --no-audit --no-fund --allow-git=all";
        await run(`npm install ${flags} "${await make(folder)}"`, user);

        const command = join(user, "node_modules/.bin/two-midnights");
        expect(await run(`"${command}" --help`, user)).toMatch(/--port[^]*--host/);
        await expect(run(`"${command}" --port eighty`, user)).rejects.toThrow(
          /--port takes a number/,
        );
        // On Windows the command is a shim that needs a shell, and killing a shell spares its child.
        const script = join(user, "node_modules/two-midnights", bin["two-midnights"]);
        server = spawn(process.execPath, [script, "--port", "0"]);
        const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(
          await once(server.stdout, "data"),
        );
        expect(await (await fetch(`${address}six-hours/gift`)).text()).toContain('id="negating"');
        expect((await fetch(`${address}pagefind/pagefind.js`)).headers.get("content-type")).toMatch(
          /javascript/,
        );
        expect((await fetch(`${address}package.json`)).status).toBe(404);
        await expect(run(`"${command}" --host 127.0.0.1 --port ${port}`, user)).rejects.toThrow(
          /is in use/,
        );
        await playAcrossTwoBrowsers(browser, address);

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
    },
  );
}
