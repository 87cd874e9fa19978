import { chromium } from "@playwright/test";
import { cpus } from "node:os";
import { builtPages } from "#build/pages.ts";
import { buildSite } from "../scripts/build-site.ts";
import { chromiumPath } from "../scripts/chromium.ts";
import { devices, longGame } from "./devices.ts";
import { buildFloor } from "./floor.ts";
import { playing } from "./playing.ts";
import { CHAPTER, firstAnswer, firstVisit, type Site } from "./reading.ts";
import { inTurn, ratio, RUNS, tableHead } from "./report.ts";
import { host } from "./server.ts";
import { buildStarlight, STARLIGHT } from "./starlight.ts";
import { stillness } from "./stillness.ts";
import { nextChapter } from "./turning.ts";

const FOLDER = ".test-site/bench";

async function reading(): Promise<void> {
  const chapters = (await builtPages(`${FOLDER}/ours`)).filter(({ document }) =>
    document.querySelector("a[rel=next]"),
  );
  const site: Site = {
    host: ours,
    open: "[data-open-search]",
    input: "#search-query",
    result: "#search-results a",
  };
  const peer: Site = {
    host: await host(buildStarlight(`${FOLDER}/starlight`, chapters)),
    open: "site-search button[data-open-modal]",
    input: ".pagefind-ui__search-input",
    result: ".pagefind-ui__result-link",
  };
  const runs = await inTurn(async () => {
    const [mine, theirs] = [await firstVisit(browser, site), await firstVisit(browser, peer)];
    return {
      ...mine,
      peerLcp: theirs.lcp,
      peerSearch: theirs.search,
      peerKeystroke: theirs.keystroke,
      next: await nextChapter(ours),
      peerNext: await nextChapter(peer.host),
      demo: await firstAnswer(browser, ours, CHAPTER, "[data-part~=demo-controls] button"),
      floor: await firstAnswer(browser, floor, "/", "button"),
    };
  });
  peer.host.close();
  ratio("LCP of a chapter, cold, × Starlight", runs("lcp"), runs("peerLcp"), 0.65);
  ratio("Next chapter, from the tap to its text, × Starlight", runs("next"), runs("peerNext"), 0.4);
  ratio(
    "Opening search to the first result, cold, × Starlight",
    runs("search"),
    runs("peerSearch"),
    0.5,
  );
  ratio("A keystroke to new results, × Starlight", runs("keystroke"), runs("peerKeystroke"), 0.3);
  ratio("Cold load until the first demo answers, × the floor", runs("demo"), runs("floor"), 1.15);
}

const PARTS: Record<string, () => Promise<void>> = {
  reading,
  stillness: () => stillness(browser, ours.origin),
  async playing() {
    ours.throttled = floor.throttled = false;
    await playing(browser, ours.origin, floor.origin);
  },
  devices: () => devices(browser, `${FOLDER}/ours`),
  "long-table": () => longGame(browser, `${FOLDER}/ours`),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown)
  throw new Error(
    `There is no “${unknown}” to measure. The parts are ${Object.keys(PARTS).join(", ")}.`,
  );

console.error("Building the sites, then measuring for some minutes…");
buildSite(".", `${FOLDER}/ours`, { BASE_PATH: "/", SITE_URL: "" });
const [ours, floor] = [await host(`${FOLDER}/ours`), await host(buildFloor(`${FOLDER}/floor`))];
const browser = await chromium.launch({ executablePath: chromiumPath() });
try {
  console.log(
    `Chromium ${browser.version()}, Starlight ${STARLIGHT}, ${cpus().length} × ${cpus()[0]?.model}, ${RUNS} runs\n`,
  );
  tableHead();
  for (const [name, measure] of Object.entries(PARTS))
    if (!asked.length || asked.includes(name)) await measure();
} finally {
  await browser.close();
  ours.close();
  floor.close();
}
