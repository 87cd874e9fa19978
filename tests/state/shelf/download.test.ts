import { afterEach, expect, test, vi } from "vitest";
import { download, exportSave } from "#state/shelf/download.ts";

afterEach(() => vi.unstubAllGlobals());

/** Records the files that leave. The share sheet first fails with each of `errors` in turn. */
function device({ standalone, errors = [] }) {
  const files = { shared: [], downloaded: [] };
  vi.stubGlobal("navigator", {
    standalone,
    canShare: () => true,
    async share({ files: [file] }) {
      if (errors.length) throw new DOMException("No", errors.shift());
      files.shared.push(file.name);
    },
  });
  const link = { download: "", click: () => files.downloaded.push(link.download) };
  vi.stubGlobal("document", { createElement: () => link });
  return files;
}

test.each([
  [{ standalone: false }, "downloaded", { shared: [], downloaded: ["a.json"] }],
  [{ standalone: true }, "shared", { shared: ["a.json"], downloaded: [] }],
  [{ standalone: true, errors: ["AbortError"] }, "cancelled", { shared: [], downloaded: [] }],
  [
    { standalone: true, errors: ["DataError"] },
    "downloaded",
    { shared: [], downloaded: ["a.json"] },
  ],
])("on %j a file is %s", async (options, is, expected) => {
  const files = device(options);
  expect([await download("a.json", "{}"), files]).toEqual([{ is }, expected]);
});

test("a file that is ready too long after the tap is shared on a second tap", async () => {
  const files = device({ standalone: true, errors: ["NotAllowedError"] });
  const delivery = await download("a.json", "{}");
  expect([delivery.is, files.shared]).toEqual(["needs-tap", []]);
  expect([await delivery.retry(), files.shared]).toEqual([{ is: "shared" }, ["a.json"]]);
});

test("the file name of a shared game says that it holds the invitation", async () => {
  const files = device({ standalone: false });
  await exportSave({ title: "Ada", table: { invitation: "table=1" } });
  await exportSave({ title: "Ada" });
  expect(files.downloaded).toEqual(["ada.with-invitation.json", "ada.json"]);
});
