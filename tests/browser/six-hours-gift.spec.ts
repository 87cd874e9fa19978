import { expect, tap } from "../support/browser.ts";
import { accept, closeDrawer, expectSame, invitationFrom, test } from "../support/devices.ts";
import { seedGames } from "../support/shelf.ts";
import { field, inScene } from "../support/six-hours-stage.ts";

test(
  "what the Gift is reaches a second device, and outlasts Undo and a reload",
  { tag: "@slow" },
  async ({ device, meeting }) => {
    const [phone, laptop] = [await device(), await device()];
    const save = inScene({
      hour: 6,
      event: null,
      rival: { name: "Sev", pronouns: "", isLover: false },
    });
    await seedGames(phone, [save]);
    await phone.goto(`six-hours/play/?game=${save.id}`);
    await tap(phone, "Menu", "Continue on another device");
    const link = await invitationFrom(phone, meeting);
    await closeDrawer(phone);
    await accept(laptop, link, meeting);

    const gift = (page) => field(page, "What the Gift is");
    for (const page of [phone, laptop]) await tap(page, "The Gift");
    await gift(phone).fill("A second ledger");
    await expect(gift(laptop)).toHaveValue("A second ledger");
    await gift(laptop).fill("A second ledger, in my hand.");
    await expect(gift(phone)).toHaveValue("A second ledger, in my hand.");

    await tap(phone, "Open the Gift", "Undo");
    await expectSame([phone, laptop]);
    await phone.reload();
    await tap(phone, "The Gift");
    for (const page of [phone, laptop])
      await expect(gift(page)).toHaveValue("A second ledger, in my hand.");
  },
);
