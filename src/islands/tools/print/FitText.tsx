import { useLayoutEffect, useRef } from "preact/hooks";
import styles from "./FitText.module.css";

const SMALLEST_EM = 0.4;

const heightOf = (element: Element) => element.getBoundingClientRect().height;

/** Text in a box of fixed size on a printed sheet: it wraps, then shrinks, and never grows the box. */
export function FitText({ text = "" }: { text?: string }) {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const outer = box.current;
    const inner = outer?.firstElementChild as HTMLElement | null;
    if (!outer || !inner) return;
    const overflows = () => !!text && heightOf(inner) > heightOf(outer);
    let size = 1;
    do inner.style.fontSize = `${size}em`;
    while (overflows() && (size -= 0.05) >= SMALLEST_EM);
    outer.toggleAttribute("data-cut", overflows());
  }, [text]);
  return (
    <span class={styles.root} data-part="fit-text" ref={box}>
      <span dir="auto">{text}</span>
    </span>
  );
}
