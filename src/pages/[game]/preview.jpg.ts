import type { APIRoute } from "astro";
import { previewResponse } from "#components/site/preview.tsx";
import { BOOKS, type Book } from "#data/books.data.ts";

export const getStaticPaths = () =>
  BOOKS.map((book) => ({ params: { game: book.id }, props: book }));

export const GET: APIRoute<Book> = ({ props }) => previewResponse(props.name, [props.id]);
