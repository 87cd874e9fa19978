import { defineCollection } from "astro:content";
import { glob } from "astro/loaders";
import { z } from "astro/zod";
import { TITLES } from "./data/titles.data.ts";

// These schemas give the types. build/check-chapters.ts checks front matter first, and gives advice.
export const collections = {
  chapters: defineCollection({
    loader: glob({
      base: "./content",
      pattern: Object.keys(TITLES).map((book) => `${book}/!(README).{md,mdx}`),
    }),
    schema: z.object({ title: z.string(), description: z.string(), order: z.number() }),
  }),
  pages: defineCollection({
    loader: glob({ base: "./content", pattern: "*.mdx" }),
    schema: z.object({ title: z.string(), description: z.string() }),
  }),
};
