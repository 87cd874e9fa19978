import { useState } from "preact/hooks";
import { DREAMS, READ_ALOUD, THEMES } from "#data/midnight-and-sea/teaching.data.ts";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { Icon, type IconName } from "#islands/kit/Icon.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { whyNotStruck } from "#rules/midnight-and-sea/moves/pause.ts";
import { plural } from "#rules/words.ts";
import type { SetupAdapter } from "#state/midnight-and-sea/setup/adapter.ts";
import { nameOf } from "#state/midnight-and-sea/setup/seats.ts";
import { StruckItems } from "./TableOptions.tsx";
import styles from "./BeforeYouBegin.module.css";

type Topic = "read" | "themes" | "dreams";

/** The three things that a table may do before it begins. */
export function BeforeYouBegin({ setup }: { setup: SetupAdapter }) {
  const { seats, voyager, struck } = setup.value;
  const [open, setOpen] = useState<Topic | null>(null);
  const [refused, setRefused] = useState<string>();
  const close = () => setOpen(null);
  const first = seats[voyager];

  function strike(item: string, on: boolean) {
    const next = on ? [...struck, item] : struck.filter((other) => other !== item);
    const why = whyNotStruck(next);
    setRefused(why);
    if (!why) setup.update((latest) => ({ ...latest, struck: next }));
  }
  function choose(index: number) {
    setup.update((latest) => ({ ...latest, voyager: index }));
    close();
  }
  const card = (topic: Topic, icon: IconName, title: string, note: string) => (
    <button type="button" onClick={() => setOpen(topic)}>
      <Icon name={icon} />
      <b>{title}</b> <small dir="auto">{note}</small>
    </button>
  );

  return (
    <>
      <div class={styles.root} role="group" aria-label="Before you begin, if you like">
        {card("read", "book", "Read this aloud", "The game in a minute")}
        {card(
          "themes",
          "flame",
          "Adult themes",
          struck.length ? `${plural(struck.length, "item")} struck` : "Strike what you like",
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
            <p class={styles.text}>{paragraph}</p>
          ))}
          <p class="quiet">These words are ours, not the game's.</p>
          <DrawerFooter done="We have heard it" onDone={close} />
        </Drawer>
      )}
      {open === "themes" && (
        <Drawer title="Adult themes" onClose={close}>
          <p class={styles.text}>{THEMES}</p>
          <StruckItems struck={struck} onSet={strike} />
          <DrawerFooter done="We are agreed" onDone={close}>
            {refused && <p role="alert">{refused}</p>}
          </DrawerFooter>
        </Drawer>
      )}
      {open === "dreams" && (
        <Drawer title="Tell your dreams" onClose={close}>
          <p class={styles.text}>{DREAMS}</p>
          <TokenGroup legend="The best dream was told by">
            {seats.map((seat, index) => (
              <Token pressed={index === voyager} onClick={() => choose(index)}>
                {nameOf(seat)}
              </Token>
            ))}
          </TokenGroup>
        </Drawer>
      )}
    </>
  );
}
