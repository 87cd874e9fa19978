import { render } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { DiceMoved, Happening } from "#rules/move.ts";
import { BlankDie } from "./DiceCount.tsx";
import { Die } from "./Die.tsx";
import styles from "./dice-flight.module.css";

const MOST_IN_FLIGHT = 8;
const FLIGHT_MS = 520;
const STAGGER_MS = 55;
/** A flying die is drawn this large, and scaled to the spots at its ends. */
const DRAWN_PX = 48;
/** When only one end of a flight is on screen, the other is this far above it. */
const LIFT_PX = 56;

interface Point {
  x: number;
  y: number;
  scale: number;
}

/** Where a spot is on screen. Of several with one name, the first that is showing counts. */
function pointOf(root: Element | null, spot: string): Point | undefined {
  const box = [...(root?.querySelectorAll(`[data-spot~="${CSS.escape(spot)}"]`) ?? [])]
    .map((element) => element.getBoundingClientRect())
    .find(({ width }) => width);
  if (!box) return;
  const side = Math.min(box.width, box.height, DRAWN_PX);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, scale: side / DRAWN_PX };
}

const at = ({ x, y, scale }: Point, turn: number) =>
  `translate(${x - DRAWN_PX / 2}px, ${y - DRAWN_PX / 2}px) rotate(${turn}deg) scale(${scale})`;
const above = (point: Point): Point => ({ ...point, y: point.y - LIFT_PX });

function fly(colour: string, { count, faces }: DiceMoved, from?: Point, to?: Point): void {
  // A newly rolled die does not fly: it has its own tumbling animation.
  const start = from ?? (to && !faces ? above(to) : undefined);
  if (!start) return;
  const end = to ?? above(start);
  const crest = {
    x: (start.x + end.x) / 2,
    y: (start.y + end.y) / 2 - 24,
    scale: Math.max(0.7, start.scale),
  };
  for (let nth = 0; nth < Math.min(count, MOST_IN_FLIGHT); nth++) {
    const face = faces?.[nth];
    const flying = document.body.appendChild(document.createElement("div"));
    flying.className = styles.root ?? "";
    flying.style.setProperty("--counter", colour);
    render(face ? <Die face={face} /> : <BlankDie />, flying);
    const path = [
      { transform: at(start, 0), opacity: from ? 1 : 0 },
      { transform: at(crest, 90), opacity: 1 },
      { transform: at(end, 180), opacity: to ? 0.8 : 0 },
    ];
    const flight = flying.animate(path, {
      duration: FLIGHT_MS,
      delay: nth * STAGGER_MS,
      easing: "ease-in-out",
    });
    flight.onfinish = flight.oncancel = () => flying.remove();
  }
}

/**
 * Flies each die that a move shifted from the element marked with its `from` spot to that marked
 * with its `to`. Put the ref on an element that holds them. Input is never blocked.
 */
export function useDiceFlight<T extends HTMLElement>(events: readonly Happening[]) {
  const root = useRef<T>(null);
  // Measured while rendering, because the move may take the starting spot off the screen.
  const flights = useMemo(() => {
    if (!root.current || matchMedia("(prefers-reduced-motion: reduce)").matches) return [];
    return events.flatMap((event) =>
      event.type === "dice" ? [{ event, from: pointOf(root.current, event.from) }] : [],
    );
  }, [events]);
  // After the paint, so that the move shows before its dice are made.
  useEffect(() => {
    const box = root.current;
    if (!box || !flights.length) return;
    // All is measured before any die is added, so that the page is laid out only once.
    const ends = flights.map(({ event }) => pointOf(box, event.to));
    const colour = getComputedStyle(box).getPropertyValue("--counter");
    flights.forEach(({ event, from }, nth) => fly(colour, event, from, ends[nth]));
  }, [flights]);
  return root;
}
