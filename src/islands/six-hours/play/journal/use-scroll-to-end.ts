import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { IsEmbedded } from "#islands/stage/embedded.ts";

/** Keeps the end of the story in view whenever one of `news` changes. Put the ref on its board. */
export function useScrollToEnd(news: unknown[]) {
  const board = useRef<HTMLDivElement>(null);
  const exhibited = useContext(IsEmbedded);
  const pen = () =>
    board.current?.querySelector<HTMLElement>(":scope > [data-part~=spark-field] textarea");
  useLayoutEffect(() => {
    board.current?.scrollTo(0, board.current.scrollHeight);
  }, news);
  // On a very small screen it is the whole stage that scrolls, and not the board.
  useEffect(() => {
    if (!exhibited) pen()?.scrollIntoView({ block: "nearest" });
  }, news);

  useLayoutEffect(() => {
    const box = board.current;
    // When a move hands the focus to the story, someone at a keyboard wants the pen.
    function takePen({ relatedTarget }: FocusEvent) {
      const byKeyboard = box?.matches(":focus-visible") && matchMedia("(hover: hover)").matches;
      if (byKeyboard && !relatedTarget) pen()?.focus();
    }
    box?.addEventListener("focus", takePen);
    return () => box?.removeEventListener("focus", takePen);
  }, []);
  return board;
}
