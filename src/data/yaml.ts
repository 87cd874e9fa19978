import { readFileSync } from "node:fs";
import * as v from "valibot";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type { ErrorCode, Node } from "yaml";
import { mistake } from "./mistakes.ts";

/** The keys and list positions that lead to a value, such as `["beats", 3, "moves"]`. */
export type Path = readonly unknown[];

const QUOTE_IT =
  'Put "straight double quotes" round a text that holds a colon or a #, or that begins with a brace, a bracket or a quotation mark.';
const LINE_UP = "Indent the line with spaces, so that it lines up with the others of its kind.";

const SYNTAX_ADVICE: Partial<Record<ErrorCode, string>> = {
  DUPLICATE_KEY: "This name is used twice here. Delete or rename one.",
  BAD_INDENT: LINE_UP,
  MISSING_CHAR: `A colon or a dash is missing here. ${LINE_UP}`,
};

const KINDS: Record<string, string> = {
  string: "some text",
  number: "a number, in digits",
  boolean: "true or false",
  Array: "a list, with “- ” before each entry",
  Object: "lines of the form “name: value”",
};

/** The advice for a schema that gives none of its own. */
function adviceFor({ kind, type, expected, received, input }: v.BaseIssue<unknown>): string {
  if (expected === "never") return `${received} does not belong here. Delete it.`;
  if (input === undefined && type.endsWith("object")) return `${expected} is missing. Add it.`;
  if (expected?.includes("string") && typeof input === "object" && input) return QUOTE_IT;
  if (expected === "string" && input != null) return `Put "double quotes" round ${received}.`;
  if (kind === "validation" && type.endsWith("length")) {
    const wanted = expected?.replace(">=", "at least ").replace("<=", "at most ");
    return `This has ${received} ${Array.isArray(input) ? "entries" : "characters"}. Write ${wanted}.`;
  }
  const wanted = KINDS[expected ?? ""] ?? expected?.replaceAll(" | ", " or ") ?? `a valid ${type}`;
  return input == null ? `This is empty. Write ${wanted}.` : `Write ${wanted}, not ${received}.`;
}

/** The first issue's place and advice. Of a union's alternatives, it follows the one that fitted furthest. */
function explain(issues: v.BaseIssue<unknown>[]): { path: Path; advice: string } {
  // A misspelt name is also a missing one, and the misspelling is the one to point at.
  const issue = issues.find(({ expected }) => expected === "never") ?? issues[0]!;
  const path = issue.path?.map(({ key }) => key) ?? [];
  const isSentence = issue.expected === "never" && String(issue.input).split(" ").length > 1;
  if (isSentence) return { path, advice: `${issue.message} ${QUOTE_IT}` };
  const depth = Math.max(0, ...(issue.issues ?? []).map(({ path }) => path?.length ?? 0));
  if (!depth) return { path, advice: issue.message };
  const inner = explain(issue.issues!.filter(({ path }) => path?.length === depth));
  return { path: [...path, ...inner.path], advice: inner.advice };
}

/** Where in the text the value at `path` begins, or else the nearest value that holds it. */
function offsetOf(node: Node | null, [key, ...rest]: Path): number {
  const start = node?.range?.[0] ?? 0;
  if (isSeq(node)) {
    const item = node.items[Number(key)];
    return isNode(item) ? offsetOf(item, rest) : start;
  }
  const pair = isMap(node) && node.items.find((item) => String(item.key) === String(key));
  if (!pair || !isScalar(pair.key)) return start;
  return offsetOf(rest.length && isNode(pair.value) ? pair.value : pair.key, rest);
}

function parse(text: string) {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, logLevel: "error" });
  return { document, lineAt: (offset: number) => lineCounter.linePos(offset).line };
}

/** Checks `text`, the contents of `file`, against a schema. */
export function parseYaml<Schema extends v.GenericSchema>(
  text: string,
  file: string,
  schema: Schema,
): v.InferOutput<Schema> {
  const { document, lineAt } = parse(text);
  const [error] = document.errors;
  const refuse = (offset: number, advice: string) => {
    throw mistake(file, lineAt(offset), advice);
  };
  visit(document, {
    Scalar(_, { type, range }) {
      const [start = 0, end = 0] = range ?? [];
      // YAML would silently read “Room #4” as “Room”.
      if (type === "PLAIN" && /^ #\S/.test(text.slice(end, end + 3))) refuse(end, QUOTE_IT);
      // The parser reports an unclosed quotation where it gives up, which may be lines later.
      if (type === "QUOTE_DOUBLE" && error?.code === "MISSING_CHAR" && error.pos[0] === end)
        refuse(start, "End this text with a straight double quotation mark, as it begins.");
    },
    Alias(_, alias) {
      if (!alias.resolve(document)) refuse(alias.range![0], 'Put "double quotes" round this text.');
    },
  });
  if (error) {
    const hasTab = /^ *\t/.test(text.split("\n")[lineAt(error.pos[0]) - 1] ?? "");
    if (hasTab) refuse(error.pos[0], "This line is indented with a tab. Use spaces.");
    refuse(
      error.pos[0],
      SYNTAX_ADVICE[error.code] ?? `This line cannot be read. ${QUOTE_IT} ${LINE_UP}`,
    );
  }
  const result = v.safeParse(schema, document.toJS(), { message: adviceFor });
  if (result.success) return result.output;
  const { path, advice } = explain(result.issues);
  throw mistake(file, lineAt(offsetOf(document.contents, path)), advice);
}

/** A text file, without the byte order mark and the CRLF line ends that Windows may give it. */
export function readText(file: string): string {
  const text = new TextDecoder().decode(readFileSync(file)).replaceAll("\r\n", "\n");
  const line = text.split("\n").findIndex((line) => line.includes("\uFFFD")) + 1;
  if (line) throw mistake(file, line, "Save this file again, with the encoding UTF-8.");
  return text;
}

/** Reads a YAML file, such as `content/site.yaml`, and checks it against a schema. */
export const readYaml = <Schema extends v.GenericSchema>(file: string, schema: Schema) =>
  parseYaml(readText(file), file, schema);

/** The error for a mistake that no schema can see, such as an example's illegal move. */
export function mistakeAt(file: string, path: Path, advice: string): Error {
  const { document, lineAt } = parse(readText(file));
  return mistake(file, lineAt(offsetOf(document.contents, path)), advice);
}
