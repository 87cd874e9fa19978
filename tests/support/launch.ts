import { chromiumPath } from "../../scripts/chromium.ts";

const FEATURES_OFF = [
  // Chromium draws its address bar's menus as web pages: over a second's work for every profile.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's own, so it repeats those of them that touch our tests.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "MediaRouter",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
];

/** How every test starts Chromium. */
export const LAUNCH = {
  executablePath: chromiumPath(),
  args: [
    // No other name resolves, so no test can reach a public relay even by mistake.
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    // Nothing here needs a GPU, and emulating one on a machine without it slows every test.
    "--disable-gpu",
    `--disable-features=${FEATURES_OFF.join()}`,
  ],
};
