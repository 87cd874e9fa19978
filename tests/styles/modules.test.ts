import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import postcss from "postcss";
import { expect, test } from "vitest";

const read = (file) => readFileSync(file, "utf8");
const files = readdirSync("src", { recursive: true }).map((file) => join("src", file));
const code = files.filter((file) => /\.(tsx?|astro)$/.test(file));
const modules = files.filter((file) => file.endsWith(".module.css"));
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function selectorsIn(file) {
  const selectors = [];
  postcss.parse(read(file)).walkRules((rule) => {
    if (rule.parent.name !== "keyframes") selectors.push(...rule.selectors);
  });
  return selectors;
}
const localClasses = (selector) => matches(selector, /(?<!:global\()\.([a-z]\w*)/g);

/** Every `styles.name` in the source, with the file that uses it and the module that it names. */
const uses = code.flatMap((file) =>
  [...read(file).matchAll(/import (\w+) from "([^"]+\.module\.css)"/g)].flatMap(([, as, path]) => {
    const module = path.startsWith("#") ? join("src", path.slice(1)) : join(dirname(file), path);
    const names = matches(read(file), new RegExp(`\\b${as}\\.(\\w+)`, "g"));
    return names.map((name) => ({ file, module, name }));
  }),
);

test("a module defines exactly the classes that components use", () => {
  const defined = modules.flatMap((module) =>
    selectorsIn(module).flatMap((selector) =>
      localClasses(selector).map((name) => `${module} ${name}`),
    ),
  );
  const used = uses.map(({ module, name }) => `${module} ${name}`);
  expect([...new Set(used)].sort()).toEqual([...new Set(defined)].sort());
});

test("every rule in a module names one of its own classes, so that it cannot leak", () => {
  const leaking = modules.flatMap((module) =>
    selectorsIn(module).flatMap((selector) =>
      // `data-around` names the one component that arranges the stage's frame.
      localClasses(selector).length || selector.includes("[data-around=")
        ? []
        : `${module}: ${selector}`,
    ),
  );
  expect(leaking).toEqual([]);
});

test("a module is used only by the components in its own folder", () => {
  const foreign = uses.filter(({ file, module }) => dirname(file) !== dirname(module));
  expect([...new Set(foreign.map(({ file, module }) => `${file} uses ${module}`))]).toEqual([]);
});

test("every data-part that a selector names is on some element", () => {
  const parts = code.flatMap((file) =>
    matches(read(file), /\bpart(?:"?=\{?|"?: |", )([^\n]*)/g).flatMap((value) =>
      value.split(/[^\w-]+/),
    ),
  );
  const named = [...code, ...files.filter((file) => file.endsWith(".css"))].flatMap((file) =>
    matches(read(file), /\[data-part~="?([\w-]+)/g).map((part) => ({ file, part })),
  );
  expect(named.filter(({ part }) => !parts.includes(part))).toEqual([]);
});

test("no style asks what a stage's frame has, which would restyle the stage on every move", () => {
  const selectors = modules.flatMap(selectorsIn);
  expect(selectors.filter((one) => /"stage(-frame)?"\](\[[^\]]*\])*:has\(/.test(one))).toEqual([]);
});
