import type { Page } from "./pages.ts";

/** What search can lead to: a page, or one section of it. */
export interface Section {
  /** Its address below the base path, such as `about/#credits`. */
  address: string;
  game: string;
  chapter: string;
  title: string;
  sentences: string[];
}

const UNINDEXED =
  "[data-unindexed], [data-label], section, h1, h2[id], nav, svg, script, style, noscript, thead, caption, .sr-only, [aria-hidden]";
/** A ruling's reasons and its other reading would pass for the rule if they were shown alone. */
const ASIDES = "[data-part~=ruling] > p:has([data-label])";
const BLOCKS = "p, ul, ol, tr, summary, figcaption, h3, dt, dd";
/** A sentence that is shown alone must still say when it is not the designer's. */
const OWN_CONTENT_LABELS = {
  "[data-part~=ruling]": "Our ruling: ",
  "[data-part~=house-rule]": "House rule: ",
  "[data-part~=book-example]": "Our example: ",
};

/** In characters. */
const SHORT_SENTENCE = 60;
const LONGEST_ANSWER = 200;

const sentenceSplitter = new Intl.Segmenter("en", { granularity: "sentence" });
const tidy = (text?: string | null): string => (text ?? "").replace(/\s+/g, " ").trim();

/** A table's row and a list each become one sentence. */
function textOf(block: Element): string {
  const parts = [...block.children].map((part) => tidy(part.textContent)).filter(Boolean);
  if (block.matches("tr")) return `${parts[0]}: ${parts.slice(1).join("; ")}`;
  if (!block.matches("ul, ol")) return tidy(block.textContent);
  return parts.reduce((text, part) => text + (/([.;?]|\bor)$/.test(text) ? " " : "; ") + part);
}

/** A paragraph's sentences. One that is too short to stand alone stays with its neighbour. */
function split(paragraph: string): string[] {
  const parts: string[] = [];
  for (const { segment } of sentenceSplitter.segment(paragraph)) {
    const [last, sentence] = [parts.at(-1), tidy(segment)];
    const joins =
      last &&
      Math.min(last.length, sentence.length) < SHORT_SENTENCE &&
      last.length + sentence.length < LONGEST_ANSWER;
    parts.push(joins ? `${parts.pop()} ${sentence}` : sentence);
  }
  return parts;
}

/** A list of whole sentences is answered an item at a time. Any other list stays in one piece. */
function partsOf(block: Element): string[] {
  const items = [...block.children].map((item) => tidy(item.textContent));
  if (block.matches("ul, ol") && items.every((item) => /[.?]”?$/.test(item))) return items;
  return block.matches("summary, tr, ul, ol") ? [textOf(block)] : split(textOf(block));
}

function sentencesOf(element: Element, pageLabel = ""): string[] {
  const copy = element.cloneNode(true) as Element;
  for (const part of copy.querySelectorAll(`${ASIDES}, ${UNINDEXED}`)) part.remove();
  for (const part of copy.querySelectorAll("li p + p")) part.prepend(", ");
  for (const caption of copy.querySelectorAll("figcaption:first-child")) caption.append(":");
  const sentences: string[] = [];
  for (const block of copy.querySelectorAll(BLOCKS)) {
    if (block.parentElement?.closest(BLOCKS) || !tidy(block.textContent)) continue;
    if (block.matches("ul, ol") && sentences.at(-1)?.endsWith(":")) {
      sentences.push(`${sentences.pop()} ${textOf(block)}`);
      continue;
    }
    const label =
      Object.entries(OWN_CONTENT_LABELS).find(([selector]) => block.closest(selector))?.[1] ??
      pageLabel;
    sentences.push(...partsOf(block).map((sentence) => label + sentence));
  }
  return sentences;
}

/** A page's opening, then each of its sections. */
export function sectionsOf({ path, document }: Page): Section[] {
  const main = document.querySelector("main[data-search]");
  if (!main) return [];
  const game = document.documentElement.getAttribute("data-game") ?? "";
  const chapter = tidy(main.querySelector("h1")?.textContent);
  const description = tidy(
    document.querySelector("meta[name=description]")?.getAttribute("content"),
  );
  const page = { address: path, game, chapter, title: chapter, sentences: [description] };
  if (main.getAttribute("data-search") === "page") return [page];
  const label = main.querySelector("[data-part~=ours]") ? "Our advice: " : "";
  return [
    { ...page, sentences: [...new Set([description, ...sentencesOf(main)])] },
    ...[...main.querySelectorAll("section > h2[id]")].map((heading) => ({
      ...page,
      address: `${path}#${heading.id}`,
      title: tidy(heading.textContent),
      sentences: sentencesOf(heading.parentElement as Element, label),
    })),
  ];
}
