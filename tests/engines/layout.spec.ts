import { expect } from "@playwright/test";
import { layoutFaults } from "../support/layout-in-page.ts";
import { LAYOUTS } from "../support/layouts.ts";
import { test } from "./device.ts";

for (const [group, layouts] of Object.entries(LAYOUTS))
  test(`${group} fits real screens`, async ({ device }, { project }) => {
    test.skip(project.name === "Chromium", "tests/browser/layout.spec.ts checks Chromium.");
    test.slow();
    const browser = await device();
    await browser.visit("404.html");
    const faults = [];
    for (const layout of layouts)
      for (const fault of await browser.run(layoutFaults, layout))
        faults.push(`${layout.name}, ${fault}`);
    expect(faults).toEqual([]);
  });
