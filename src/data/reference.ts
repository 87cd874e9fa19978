import * as v from "valibot";
import type { Rule } from "../rules/move.ts";
import { fields, list, oneOf, rule, words } from "./schemas.ts";

interface Line {
  lead: string;
  text: string;
  rule: Rule;
}

interface Table {
  caption: string;
  /** The first row holds the headings. */
  table: string[][];
  rule: Rule;
}

/** The parts of a one-page reference, by title. */
export type Reference = Record<string, Line[] | Table>;

/** A part is a list of lines or one table. `lines` and `table` name a list of rows among `facts`. */
export function referenceSchema(
  facts: Record<string, unknown>,
): v.GenericSchema<unknown, Reference> {
  const text = words({ facts });
  const names = Object.keys(facts).filter((name) => v.is(list(list(v.string())), facts[name]));
  const rows = v.pipe(
    oneOf(names),
    v.transform((name) => facts[name] as [string, string][]),
  );
  const entry = v.lazy((input) =>
    "lines" in Object(input) ? fields({ lines: rows, rule }) : fields({ lead: text, text, rule }),
  );
  const lines = v.pipe(
    list(entry),
    v.transform((entries) =>
      entries.flatMap((one) =>
        "lines" in one ? one.lines.map(([lead, text]) => ({ lead, text, rule: one.rule })) : one,
      ),
    ),
  );
  const table = fields({ caption: text, table: rows, rule });
  return v.record(
    v.string(),
    v.lazy((part) => ("table" in Object(part) ? table : lines)),
  );
}
