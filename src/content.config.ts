import { file, glob } from "astro/loaders";
import { z } from "astro/zod";
import { defineCollection } from "astro:content";

const rule = z.string().regex(/^[a-z-]*#[a-z-]+$/, "Write a rule as chapter#anchor.");

const rulings = (game: string) =>
  defineCollection({
    loader: file(`content/${game}/rulings.yaml`),
    schema: z
      .object({
        id: z.string(),
        order: z.number(),
        question: z.string(),
        ruling: z.string(),
        other: z.string().optional(),
        why: z.string(),
        rule,
      })
      .strict(),
  });

export const collections = {
  chapters: defineCollection({
    loader: glob({ base: "./content", pattern: "{six-hours,midnight-and-sea}/*.mdx" }),
    schema: z.object({ title: z.string(), description: z.string(), order: z.number() }).strict(),
  }),
  pages: defineCollection({
    loader: glob({ base: "./content", pattern: "*.mdx" }),
    schema: z.object({ title: z.string(), description: z.string() }).strict(),
  }),
  glossary: defineCollection({
    loader: file("content/glossary.yaml"),
    schema: z
      .object({
        id: z.string(),
        term: z.string(),
        also: z.array(z.string()).default([]),
        game: z.enum(["six-hours", "midnight-and-sea"]),
        means: z.string(),
        rule,
      })
      .strict(),
  }),
  "six-hours-rulings": rulings("six-hours"),
  "midnight-and-sea-rulings": rulings("midnight-and-sea"),
};
