import { useState } from "preact/hooks";
import { DREAMS, READ_ALOUD, THEMES } from "../../../../content/midnight-and-sea/teaching.ts";
import { whyNotStruck } from "../../../rules/midnight-and-sea/agreements.ts";
import { count } from "../../../rules/words.ts";
import { nameOf } from "../../../state/midnight-and-sea/seating.ts";
import { setup, type Setup } from "../../../state/midnight-and-sea/setup.ts";
import { Icon, type IconName } from "../../common/kit/Icon.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Drawer } from "../../common/stage/Drawer.tsx";
import { Striking } from "./agreements.tsx";
import { Foot } from "./Foot.tsx";
import "./Rituals.css";

type Ritual = "read" | "themes" | "dreams";

/** The three things that a table may do before it begins. */
export function Rituals({ table: { seats, voyager, struck } }: { table: Setup }) {
  const [open, setOpen] = useState<Ritual | null>(null);
  const [refused, setRefused] = useState<string>();
  const close = () => setOpen(null);
  const first = seats[voyager];

  function strike(item: string, on: boolean) {
    const next = on ? [...struck, item] : struck.filter((other) => other !== item);
    const why = whyNotStruck(next);
    setRefused(why);
    if (!why) setup.update((now) => ({ ...now, struck: next }));
  }
  function choose(at: number) {
    setup.update((now) => ({ ...now, voyager: at }));
    close();
  }
  const card = (ritual: Ritual, icon: IconName, title: string, note: string) => (
    <button type="button" onClick={() => setOpen(ritual)}>
      <Icon name={icon} />
      <b>{title}</b> <small dir="auto">{note}</small>
    </button>
  );

  return (
    <>
      <div class="rituals" role="group" aria-label="Before you begin, if you like">
        {card("read", "book", "Read this aloud", "The game in a minute")}
        {card(
          "themes",
          "flame",
          "Adult themes",
          struck.length ? `${count(struck.length, "item")} struck` : "Strike what you like",
        )}
        {card(
          "dreams",
          "moon",
          "Tell your dreams",
          first ? `${nameOf(first)} voyages first` : "Who voyages first?",
        )}
      </div>
      {open === "read" && (
        <Drawer title="Read this aloud" onClose={close}>
          {READ_ALOUD.map((paragraph) => (
            <p class="rituals-text">{paragraph}</p>
          ))}
          <p class="quiet">These words are ours, not the game's.</p>
          <Foot done="We have heard it" onDone={close} />
        </Drawer>
      )}
      {open === "themes" && (
        <Drawer title="Adult themes" onClose={close}>
          <p class="rituals-text">{THEMES}</p>
          <Striking struck={struck} onSet={strike} />
          <Foot done="We are agreed" onDone={close}>
            {refused && <p role="alert">{refused}</p>}
          </Foot>
        </Drawer>
      )}
      {open === "dreams" && (
        <Drawer title="Tell your dreams" onClose={close}>
          <p class="rituals-text">{DREAMS}</p>
          <Tokens legend="The best dream was told by">
            {seats.map((seat, at) => (
              <Token pressed={at === voyager} onClick={() => choose(at)}>
                {nameOf(seat)}
              </Token>
            ))}
          </Tokens>
        </Drawer>
      )}
    </>
  );
}
