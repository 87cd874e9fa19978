import { describe, expect, test } from "vitest";
import { itemsOf } from "#rules/midnight-and-sea/lists.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { adoptBranch } from "#sync/reconcile.ts";
import { agreed, kitty, SEEDS, sharedPart, table } from "../support/network.ts";
import { after, does, newEvening, toldIn } from "../support/story.ts";

const proseIn = (save) => save.journal.flatMap(({ prose }) => prose ?? []);

describe("at a table", () => {
  test("what a device played apart stands if nobody else has played", () => {
    const [net, home, away] = table();
    away.cutOff();
    away.does(kitty(1), kitty(2));
    away.reload();
    expect(agreed(net).game.kitty).toBe(2);
    expect([...home.notices(), ...away.notices()]).toEqual([]);
  });

  test.each(SEEDS)(
    "a device that played apart never rolls the table back, and keeps its game whole",
    (seed) => {
      const [net, home, away] = table(2, { seed });
      away.cutOff();
      away.does(
        kitty(1),
        kitty(2),
        kitty(3),
        does.write("Alone."),
        kitty(4),
        does.type({ "frame.text": "Half" }),
      );
      const played = away.save();
      home.does(kitty(20));
      net.settle();
      net.retained.clear();
      away.reload();
      const save = agreed(net);
      expect(save.game.kitty).toBe(20);
      expect(proseIn(save), "its prose is not filed in the other story").toEqual([]);
      expect(away.copies.map(sharedPart)).toEqual([sharedPart(played)]);
      expect(away.copies[0].drafts).toEqual({ "frame.text": "Half" });
      expect(away.notices()).toMatchObject([{ type: "parted", moves: 4, played: { length: 4 } }]);
      expect([home.copies, home.notices()]).toEqual([[], []]);
    },
  );

  test.each(SEEDS)("nor does one whose moves were held up without its knowing", (seed) => {
    const [net, home, away] = table(2, { seed });
    away.stalled = true;
    away.does(kitty(1), kitty(2), kitty(3));
    home.does(kitty(20));
    net.settle();
    net.settle();
    away.stalled = false;
    expect(agreed(net).game.kitty).toBe(20);
    expect(away.copies).toMatchObject([{ game: { kitty: 3 } }]);
  });

  test("a file with moves made apart, opened in a new browser, keeps them", () => {
    const [net, home, away] = table();
    away.cutOff();
    away.does(kitty(1), kitty(2), kitty(3));
    home.does(kitty(20));
    net.settle();
    const fresh = net.join("fresh", { save: away.save(), stored: away.device.stored() });
    expect(agreed(net).game.kitty).toBe(20);
    expect(fresh.copies).toMatchObject([{ game: { kitty: 3 } }]);
    expect(fresh.notices()).toMatchObject([{ type: "parted", moves: 3 }]);
  });

  test("the oldest save, opened first at a restarted relay, is warned, and erases nothing", () => {
    const [net, old, ann, bob] = table(3);
    old.cutOff();
    net.run(30_000);
    ann.does(kitty(20));
    agreed(net);
    net.restartRelay();
    net.time += 7 * 24 * 3600_000;
    for (let times = 0; times < 2; times++) {
      old.reload();
      net.settle();
      expect(old.device.mayBeBehind()).toBe(true);
    }
    expect(net.time - old.device.lastMet()).toBeGreaterThan(7 * 24 * 3600_000);
    old.does(kitty(1), kitty(2), kitty(3));
    net.settle();

    ann.reload();
    expect(agreed(net).game.kitty, "two devices are on it, though only one is here").toBe(20);
    expect(old.device.mayBeBehind()).toBe(false);
    expect(old.copies).toMatchObject([{ game: { kitty: 3 } }]);
    bob.reload();
    expect(agreed(net).game.kitty).toBe(20);
  });

  test("a table that nobody else has joined is never said to be behind", () => {
    const [net, only] = table(1);
    net.restartRelay();
    only.reload();
    net.settle();
    expect(only.device.mayBeBehind()).toBe(false);
  });

  test("the table can be brought to the other branch in one step, which can be undone", () => {
    const [net, home, away] = table();
    away.cutOff();
    away.does(kitty(1), does.write("Alone."), kitty(2));
    home.does(kitty(20));
    net.settle();
    away.connect();
    agreed(net);
    away.does((save) => adoptBranch(midnightAndSea, save, away.copies[0]));
    expect(agreed(net).game).toEqual(away.copies[0].game);
    expect(toldIn(home.save())).toContain("Alone.");
    home.does(does.undo);
    expect(agreed(net).game.kitty).toBe(20);
  });

  test("an item that the table has struck stays struck when it is brought to the other branch", () => {
    const [net, home, away] = table();
    const [item] = itemsOf("midnight");
    away.cutOff();
    away.does(kitty(2));
    home.does(does.move({ type: "strike", item, struck: true }));
    net.settle();
    away.connect();
    agreed(net);
    away.does((save) => adoptBranch(midnightAndSea, save, away.copies[0]));
    expect(agreed(net).game).toMatchObject({ kitty: 2, struck: [item] });
  });

  test("words typed while the copy was being saved go on in the table's story", () => {
    const [net, home, away] = table();
    away.cutOff();
    away.does(kitty(1), does.write("Alo"));
    home.does(kitty(20));
    net.settle();
    away.followOther = () => {
      const copied = away.save();
      away.does(does.write("Alone."));
      away.device.leaveBranch(copied, "copy");
    };
    away.connect();
    expect(proseIn(agreed(net))).toEqual(["Alone."]);
  });
});

describe("in Six Hours", () => {
  const prompt = (place) => does.move({ type: "prompt", place, motif: "" });

  /** Eleven moves on a phone in a tunnel, and one deed on the laptop. */
  function parted(deed, { reloads = false, first = [] } = {}) {
    const save = after(newEvening(), does.move({ type: "pick-event", event: 1 }), first);
    const [net, laptop, phone] = table(2, { save });
    phone.cutOff();
    for (let move = 1; move <= 11; move++) phone.does(prompt(`room ${move}`));
    phone.does(does.write("I let her keep the glove."));
    laptop.does(deed, does.write("The orchestra has stopped."));
    const played = { laptop: sharedPart(laptop.save()), phone: sharedPart(phone.save()) };
    net.settle();
    if (reloads) phone.reload();
    else phone.connect();
    net.settle();
    return { net, laptop, phone, played };
  }

  describe.each([
    ["a move", prompt("the stairs")],
    ["an Undo", does.undo],
  ])("after %s on the other device", (_, deed) => {
    test("neither screen changes until a person chooses, even after a reload", () => {
      const { net, laptop, phone, played } = parted(deed);
      phone.reload();
      net.settle();
      expect({ laptop: sharedPart(laptop.save()), phone: sharedPart(phone.save()) }).toEqual(
        played,
      );
      expect(phone.device.fork()).toMatchObject({
        left: { length: 11 },
        joined: { length: 1 },
        isDecided: false,
      });
    });

    test("choosing this device's branch moves the other, and saves its branch on both", () => {
      const { net, laptop, phone, played } = parted(deed);
      phone.followOwn();
      expect(sharedPart(agreed(net))).toBe(played.phone);
      for (const { copies } of [laptop, phone])
        expect(copies.map(sharedPart)).toEqual([played.laptop]);
    });

    test("choosing the other's branch saves this one", () => {
      const { net, laptop, phone, played } = parted(deed);
      phone.followOther();
      expect(sharedPart(agreed(net))).toBe(played.laptop);
      expect([laptop.copies, phone.copies.map(sharedPart)]).toEqual([[], [played.phone]]);
      expect(laptop.device.fork()).toBeNull();
    });

    test.each([
      ["followOwn", "laptop", "phone"],
      ["followOther", "phone", "laptop"],
    ])("the device that stayed is asked too, and can %s", (choose, chosen, saved) => {
      const { net, laptop, phone, played } = parted(deed, { reloads: true });
      expect(laptop.device.fork()).toMatchObject({ left: { length: 1 }, joined: { length: 11 } });
      laptop[choose]();
      expect(sharedPart(agreed(net))).toBe(played[chosen]);
      expect(laptop.copies.map(sharedPart)).toEqual([played[saved]]);
      expect([laptop.device.fork(), phone.device.fork()]).toEqual([null, null]);
    });

    test.each(["followOwn", "followOther"])("if both %s at once, they still agree", (choose) => {
      const { net, laptop, phone, played } = parted(deed);
      for (const device of [laptop, phone]) device[choose]();
      const saved = [agreed(net), ...laptop.copies, ...phone.copies].map(sharedPart);
      expect(new Set(saved)).toEqual(new Set(Object.values(played)));
    });
  });

  test("a passage from before the fork is closed when its branch is left", () => {
    const { net, laptop, phone } = parted(does.undo, { first: [does.write("Candles.")] });
    expect(laptop.save().writing).not.toBeNull();
    phone.followOwn();
    agreed(net);
    expect(laptop.save().writing).toBeNull();
  });

  test("the device that stayed is no longer asked once the other has gone", () => {
    const { net, laptop, phone } = parted(prompt("the stairs"));
    phone.cutOff();
    net.run(30_000);
    expect(laptop.device.fork()).toBeNull();
  });

  test("a device that has played on since the choice is asked again", () => {
    const { net, laptop, phone } = parted(prompt("the stairs"));
    laptop.cutOff();
    phone.followOwn();
    laptop.does(prompt("the roof"));
    net.settle();
    laptop.connect();
    net.settle();
    expect(laptop.device.fork()).toMatchObject({ left: { length: 2 }, isDecided: false });
  });
});
