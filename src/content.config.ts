import { defineCollection } from "astro:content";
import { glob } from "astro/loaders";
import { z } from "astro/zod";
import { GAME_IDS } from "./games.ts";

export const collections = {
  chapters: defineCollection({
    loader: glob({ base: "./content", pattern: GAME_IDS.map((game) => `${game}/*.mdx`) }),
    schema: z.object({ title: z.string(), description: z.string(), order: z.number() }).strict(),
  }),
  pages: defineCollection({
    loader: glob({ base: "./content", pattern: "*.mdx" }),
    schema: z.object({ title: z.string(), description: z.string() }).strict(),
  }),
};
