import { expect, test } from "vitest";
import { agreed, sharedPart, table } from "../support/network.ts";

const paused = (net) => net.phones.map(({ device }) => device.isPaused());

test("any device pauses all of them, any other ends it, and nothing is stored", () => {
  const [net, a, b, c] = table(3);
  const before = [sharedPart(agreed(net)), a.device.stored().since, [...net.retained.values()]];
  b.device.setPaused(true);
  net.drain();
  expect(paused(net)).toEqual([true, true, true]);
  c.device.setPaused(false);
  net.settle();
  expect(paused(net)).toEqual([false, false, false]);
  expect([sharedPart(agreed(net)), a.device.stored().since, [...net.retained.values()]]).toEqual(
    before,
  );
});

test("a device that is still catching up can pause, whatever pauses it has missed", () => {
  const [net, a] = table(1);
  for (const on of [true, false]) a.device.setPaused(on);
  const late = net.join();
  expect(late.device.isCaughtUp()).toBe(false);
  late.device.setPaused(true);
  net.drain();
  expect(paused(net)).toEqual([true, true]);
});

test("a device that joins or reloads finds the table paused, and one that slept finds it going on", () => {
  const [net, a, b, sleeper] = table(3);
  a.device.setPaused(true);
  net.drain();
  sleeper.cutOff();
  a.reload();
  net.join();
  net.drain();
  expect(paused(net)).toEqual([true, true, true, true]);
  b.device.setPaused(false);
  sleeper.connect();
  net.settle();
  expect(paused(net)).toEqual([false, false, false, false]);
});

test("a pause that is asked for as another ends still stands", () => {
  const [net, a, b] = table(2);
  b.cutOff();
  b.device.setPaused(true);
  for (const on of [true, false]) a.device.setPaused(on);
  b.connect();
  net.settle();
  expect(paused(net)).toEqual([true, true]);
});
