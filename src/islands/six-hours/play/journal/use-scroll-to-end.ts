import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { IsEmbedded } from "#islands/stage/contexts.ts";

/**
 * Scrolls to the end of the journal when it is uncovered, and whenever a dependency changes. Put the
 * returned ref on the board.
 */
export function useScrollToEnd(covered: boolean, dependencies: unknown[]) {
  const board = useRef<HTMLDivElement>(null);
  const embedded = useContext(IsEmbedded);
  const writingField = () =>
    board.current?.querySelector<HTMLElement>(":scope > [data-part~=spark-field] textarea");
  /** The player is rewording a spark or an earlier passage, which must stay in sight. */
  function isEditing() {
    const field = board.current?.querySelector("textarea:focus");
    return !!field && field !== writingField();
  }
  useLayoutEffect(() => {
    if (!covered && !isEditing()) board.current?.scrollTo(0, board.current.scrollHeight);
  }, [covered, ...dependencies]);
  // On a very small screen it is the whole stage that scrolls, and not the board.
  useEffect(() => {
    if (!embedded && !isEditing()) writingField()?.scrollIntoView({ block: "nearest" });
  }, [covered, ...dependencies]);

  // Turning the phone reflows the text. If its end was in sight, it stays in sight.
  useEffect(() => {
    const box = board.current;
    if (!box || covered) return;
    let [height, wasAtEnd] = [box.clientHeight, true];
    box.onscroll = () => {
      if (box.clientHeight === height) wasAtEnd = box.scrollHeight - box.scrollTop - height < 2;
    };
    const observer = new ResizeObserver(() => {
      height = box.clientHeight;
      if (wasAtEnd && !isEditing()) box.scrollTo(0, box.scrollHeight);
    });
    observer.observe(box);
    return () => {
      box.onscroll = null;
      observer.disconnect();
    };
  }, [covered]);

  useLayoutEffect(() => {
    const box = board.current;
    // After a move the board takes the focus. For keyboard users, pass it on to the writing field.
    function focusWritingField({ relatedTarget }: FocusEvent) {
      const byKeyboard = box?.matches(":focus-visible") && matchMedia("(hover: hover)").matches;
      if (byKeyboard && !relatedTarget) writingField()?.focus();
    }
    box?.addEventListener("focus", focusWritingField);
    return () => box?.removeEventListener("focus", focusWritingField);
  }, []);
  return board;
}
