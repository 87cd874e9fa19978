import { chromium } from "@playwright/test";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { buildSite } from "../scripts/build-site.ts";
import { chromiumPath } from "../scripts/chromium.ts";
import { builtPages } from "../src/build/pages.ts";
import { GAME_IDS, GAMES } from "../src/games.ts";
import { median } from "./phone.ts";
import { slowestControl, tapToPaint } from "./playing.ts";
import { firstVisit, laterVisit, scriptSizes, type Site } from "./reading.ts";
import { host } from "./server.ts";
import { buildStarlight, STARLIGHT } from "./starlight.ts";

const RUNS = 5;
const OUR_BUILD = ".test-site/bench";

/** Runs measurements in turn, so that a busy moment falls on all alike, and returns their medians. */
async function inTurn<Name extends string>(measure: () => Promise<Record<Name, number>>) {
  const runs: Record<Name, number>[] = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure());
  return (name: Name) => median(runs.map((figures) => figures[name]));
}

const ms = (time: number) => `${Math.round(time)} ms`;
const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
const row = (figure: string, ours: string, against: string, goal: string, met: boolean) =>
  console.log(`| ${figure} | ${ours} | ${against} | ${goal} | ${met ? "met" : "MISSED"} |`);
const ratio = (figure: string, ours: number, theirs: number, goal: number, unit = ms) =>
  row(
    figure,
    unit(ours),
    `${unit(theirs)} (${(ours / theirs).toFixed(2)} ×)`,
    `${goal} ×`,
    ours <= theirs * goal,
  );

console.error("Building both sites, then measuring for about a quarter of an hour…");
const folder = mkdtempSync(join(tmpdir(), "starlight-"));
const browser = await chromium.launch({ executablePath: chromiumPath() });
try {
  buildSite(".", OUR_BUILD, { BASE_PATH: "/", SITE_URL: "" });
  const chapters = (await builtPages(OUR_BUILD)).filter(({ document }) =>
    document.querySelector("a[rel=next]"),
  );
  const ours: Site = {
    host: await host(OUR_BUILD),
    open: "#open-search",
    input: "#search-query",
    result: "#search-results a",
  };
  const theirs: Site = {
    host: await host(buildStarlight(folder, chapters)),
    open: "site-search button[data-open-modal]",
    input: ".pagefind-ui__search-input",
    result: ".pagefind-ui__result-link",
  };

  console.log(
    `Chromium ${browser.version()}, Starlight ${STARLIGHT}, ${cpus().length} × ${cpus()[0]?.model}, median of ${RUNS}\n`,
  );
  console.log("| figure | ours | against | goal | |\n|---|---|---|---|---|");
  const read = await inTurn(async () => {
    const [cold, peer, warm] = [
      await firstVisit(browser, ours),
      await firstVisit(browser, theirs),
      await laterVisit(browser, ours),
    ];
    return {
      ...cold,
      peerLcp: peer.lcp,
      peerSearch: peer.search,
      peerNext: peer.next,
      warmSearch: warm.search,
      warmNext: warm.next,
      precache: warm.precache,
    };
  });
  const paths = chapters.map(({ path }) => path);
  const [scripts, peerScripts] = [
    await scriptSizes(browser, ours, paths),
    await scriptSizes(browser, theirs, paths),
  ];
  ratio("LCP of a chapter, cold", read("lcp"), read("peerLcp"), 0.8);
  ratio("JavaScript of the median chapter", scripts.median, peerScripts.median, 0.6, kB);
  row("JavaScript of the heaviest chapter", kB(scripts.most), "", "25 kB", scripts.most <= 25_000);
  ratio("Search to first result, cold", read("search"), read("peerSearch"), 0.7);
  ratio("Search to first result, precached", read("warmSearch"), read("peerSearch"), 0.15);
  ratio("Next chapter, precached", read("warmNext"), read("peerNext"), 0.4);
  row("Layout shift", String(read("shift")), "", "0", read("shift") === 0);
  row(
    "Precache, headers included",
    kB(read("precache")),
    "",
    "700 kB",
    read("precache") <= 700_000,
  );

  const { origin } = ours.host;
  for (const game of GAME_IDS) {
    const played = await inTurn(async () => ({
      fresh: await tapToPaint(browser, origin, game, false),
      old: await tapToPaint(browser, origin, game, true),
      odds: await slowestControl(browser, origin, game, 4),
      fastOdds: await slowestControl(browser, origin, game, 1),
    }));
    row(
      `${GAMES[game].name}: tap to paint, p95`,
      ms(played("fresh")),
      "",
      "100 ms",
      played("fresh") < 100,
    );
    ratio("The same, with 2,000 entries and 30 games", played("old"), played("fresh"), 1.5);
    row("Its slowest odds control", ms(played("odds")), "", "50 ms", played("odds") <= 50);
    row(
      "The same, with no CPU slowdown",
      ms(played("fastOdds")),
      "",
      "50 ms",
      played("fastOdds") <= 50,
    );
  }
  ours.host.close();
  theirs.host.close();
} finally {
  await browser.close();
  rmSync(folder, { recursive: true, force: true });
}
