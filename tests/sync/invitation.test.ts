import { expect, test } from "vitest";
import { relayFrom } from "#build/location.ts";
import { invitationCode, newInvitation, readInvitation } from "#sync/invitation.ts";
import { chance } from "../support/chance.ts";

const invitation = newInvitation("wss://relay.example.org:8884/mqtt", chance(1).below);
const link = `https://example.org/play/#${invitationCode(invitation)}`;

test.each([
  ["as it is", link],
  ["broken over lines", link.replace(/.{30}/g, "$&\n")],
  ["escaped", link.replace("=", "%3D")],
  ["at the end of a sentence", `(${link}).`],
])("an invitation is read %s", (_, text) =>
  expect(readInvitation(text)).toEqual({ ok: true, invitation }),
);

test("an invitation cut off anywhere says so", () => {
  for (let length = link.indexOf("#"); length < link.length; length++)
    expect(readInvitation(link.slice(0, length)).reason).toContain("cut short");
});

test.each([
  ["changed", link.replace(/.$/, "z")],
  ["changed", `${link}0`],
  ["changed", invitationCode({ ...invitation, relay: "javascript:alert(1)" })],
  ["changed", invitationCode({ ...invitation, relay: "wss://trusted.example@other.example" })],
  ["newer version", link.replace("table=1", "table=2")],
])("an invitation that cannot be used says that it is %s", (reason, text) =>
  expect(readInvitation(text).reason).toContain(reason),
);

test("RELAY_URL is optional, and stops the build if no browser could use it", () => {
  const from = (RELAY_URL) => relayFrom({ RELAY_URL, SITE_URL: "https://example.org" });
  expect([from(undefined), from(" ")]).toEqual([undefined, undefined]);
  expect(from(" wss://relay.example.org/mqtt ")).toBe("wss://relay.example.org/mqtt");
  expect(() => from("relay.example.org")).toThrow("looks like wss://");
  expect(() => from("ws://relay.example.org")).toThrow("must begin wss://");
});
