import { fields, words } from "./schemas.ts";
import { readYaml } from "./yaml.ts";

export const HOME = readYaml(
  "content/home.yaml",
  fields({ heading: words(), lede: words(), start: words({ blanks: ["time"] }) }),
);
