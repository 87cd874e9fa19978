import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { renderToString } from "preact-render-to-string";
import satori from "satori";
import sharp from "sharp";
import { Art } from "../book/Art.tsx";

const [width, height] = [1200, 630];
const ART_HEIGHT = 440;
const FONT = "@fontsource/cormorant-garamond/files/cormorant-garamond-latin-600-normal.woff";

/** The title as outlines, so that the picture does not depend on the fonts of the machine that builds it. */
async function lettering(title: string): Promise<string> {
  const data = await readFile(createRequire(import.meta.url).resolve(FONT));
  const style = {
    width: "100%",
    height: "100%",
    padding: "0 60px 10px",
    alignItems: "center",
    justifyContent: "center",
    textAlign: "center",
    color: "#f1e6d2",
    fontSize: Math.max(44, Math.min(104, 2300 / title.length)),
    lineHeight: 1,
  };
  return satori(<div style={style}>{title}</div>, {
    width,
    height: height - ART_HEIGHT,
    fonts: [{ name: "Display", data }],
  });
}

/** The picture for a link's preview: the art of `books`, side by side, over a title. */
export async function previewResponse(title: string, books: string[]): Promise<Response> {
  const each = width / books.length;
  const picture = (
    <svg xmlns="http://www.w3.org/2000/svg" width={width} height={height}>
      <rect width={width} height={height} fill="#120c12" />
      {books.map((book, at) => (
        <svg x={at * each} width={each} height={ART_HEIGHT}>
          <Art book={book} />
        </svg>
      ))}
      <rect y={ART_HEIGHT} width={width} height="3" fill="#d3a65c" />
      <svg y={ART_HEIGHT} dangerouslySetInnerHTML={{ __html: await lettering(title) }} />
    </svg>
  );
  const jpeg = await sharp(Buffer.from(renderToString(picture)))
    .jpeg({ quality: 88, chromaSubsampling: "4:4:4" })
    .toBuffer();
  return new Response(new Uint8Array(jpeg), { headers: { "content-type": "image/jpeg" } });
}
