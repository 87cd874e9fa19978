import { expect } from "./browser.ts";

export const results = (page) => page.getByRole("list", { name: "Results" }).getByRole("link");

/** Types a question into the open dialog, and waits for its answer. */
export async function ask(page, query) {
  await page.getByRole("searchbox").fill(query);
  await expect(page.getByRole("list", { name: "Results", includeHidden: true })).toHaveAttribute(
    "aria-busy",
    "false",
  );
}
