import { expect, test } from "vitest";
import { defineIslandsFirst } from "#build/define-islands.ts";

const DEFINITION = '<script>a("$&");customElements.define("astro-island",a)</script>';
const OTHER = "<script>b()</script>";
const ISLAND = "<astro-island></astro-island>";

test.each([
  ["is moved ahead of the first island", OTHER + ISLAND + DEFINITION + ISLAND],
  ["stays where it is already first", OTHER + DEFINITION + ISLAND + ISLAND],
])("the islands' definition %s", (_, html) =>
  expect(defineIslandsFirst(html)).toBe(OTHER + DEFINITION + ISLAND + ISLAND),
);

test("a page with no islands is unchanged", () => expect(defineIslandsFirst(OTHER)).toBe(OTHER));
