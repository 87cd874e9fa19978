import { expect, tap, test, visit } from "../support/browser.ts";
import { seedGames } from "../support/shelf.ts";
import { after, does, newEvening } from "../support/story.ts";

test("a long evening opens on its latest passages, and the earlier ones are a tap away", async ({
  page,
}) => {
  const passage = (nth) => [
    does.move({ type: "gain", list: "assets", text: `fan ${nth}` }),
    does.write(`Passage ${nth}.`),
  ];
  const save = after(
    newEvening(),
    does.move({ type: "roll-event", face: 1 }),
    ...Array.from({ length: 30 }, (_, nth) => passage(nth)),
  );
  await seedGames(page, [{ ...save, id: "long" }]);
  await visit(page, "six-hours/play/?game=long");
  const story = page.getByRole("group", { name: "The story so far" });
  await expect(story).toContainText("Passage 28.");
  await expect(story).not.toContainText("Passage 0.");
  await tap(page, "Earlier in the evening");
  await expect(story).toContainText("Passage 0.");
});
