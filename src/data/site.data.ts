import { fields, words } from "./schemas.ts";
import { readYaml } from "./yaml.ts";

export const SITE = readYaml(
  "content/site.yaml",
  fields({ name: words(), tagline: words(), footer: words() }),
);
