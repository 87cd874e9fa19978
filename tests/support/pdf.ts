import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

/** Prints the page, and gives each sheet's size and its text with positions in points from the top left. */
export async function printed(page, format) {
  const pdf = await getDocument({ data: new Uint8Array(await page.pdf({ format })), verbosity: 0 })
    .promise;
  const sheets = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const [, , width, height] = sheet.view;
    const words = (await sheet.getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, width, transform: [, , , size, x, y] }) => ({
        text: str,
        size,
        x,
        right: x + width,
        y: height - y,
      }));
    sheets.push({ width, height, words, text: words.map(({ text }) => text).join(" ") });
  }
  return sheets;
}
