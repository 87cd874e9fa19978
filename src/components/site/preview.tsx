import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { renderToString } from "preact-render-to-string";
import satori from "satori";
import sharp from "sharp";
import { Art, ART_SIZE } from "../book/Art.tsx";

const [width, height] = [1200, 630];
const FONT = "@fontsource/cormorant-garamond/files/cormorant-garamond-latin-600-normal.woff";

/** The title as outlines, so that the picture does not depend on the fonts of the machine that builds it. */
async function lettering(title: string, height: number): Promise<string> {
  const data = await readFile(createRequire(import.meta.url).resolve(FONT));
  const style = {
    display: "flex",
    width,
    height,
    alignItems: "center",
    justifyContent: "center",
    textAlign: "center",
    color: "#f1e6d2",
    fontSize: Math.max(44, Math.min(height * 0.6, 128, 2300 / title.length)),
    lineHeight: 1,
  };
  return satori(<div style={style}>{title}</div>, {
    width,
    height,
    fonts: [{ name: "Display", data }],
  });
}

/** The picture for a link's preview: the art of `books`, side by side, over a title. */
export async function previewResponse(title: string, books: string[]): Promise<Response> {
  const margin = books.length > 1 ? 40 : 0;
  const artWidth = (width - margin) / books.length - margin;
  const artHeight = (artWidth * ART_SIZE.height) / ART_SIZE.width;
  const top = margin * 3;
  const text = await lettering(title, height - top - artHeight);
  const picture = (
    <svg xmlns="http://www.w3.org/2000/svg" width={width} height={height}>
      <rect width={width} height={height} fill="#120c12" />
      {books.map((book, at) => (
        <svg x={margin + at * (artWidth + margin)} y={top} width={artWidth} height={artHeight}>
          <Art book={book} />
          <rect width="100%" height="100%" fill="none" stroke="#d3a65c" stroke-width="4" />
        </svg>
      ))}
      <svg y={top + artHeight} dangerouslySetInnerHTML={{ __html: text }} />
    </svg>
  );
  const jpeg = await sharp(Buffer.from(renderToString(picture)))
    .jpeg({ quality: 88, chromaSubsampling: "4:4:4" })
    .toBuffer();
  return new Response(new Uint8Array(jpeg), { headers: { "content-type": "image/jpeg" } });
}
