import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { startingKitty } from "#rules/midnight-and-sea/tables.ts";
import { durationOf, MINUTES, situationsIn } from "#state/midnight-and-sea/length.ts";
import type { SetupAdapter } from "#state/midnight-and-sea/setup/adapter.ts";
import styles from "./NightLength.module.css";

/** How long this table's game will be, with the whole kitty or a smaller one. */
export function NightLength({ setup }: { setup: SetupAdapter }) {
  const { seats, switches, shorterNight = false } = setup.value;
  const players = seats.length;
  const situations = (shorter: boolean) =>
    situationsIn(startingKitty(players, shorter), players, switches.audience);
  const night = (shorter: boolean, name: string) => (
    <Token
      pressed={shorter === shorterNight}
      onClick={() => setup.update((latest) => ({ ...latest, shorterNight: shorter }))}
    >
      <b>{name}</b> <small>{`About ${durationOf(situations(shorter), players)}`}</small>
    </Token>
  );
  const note = [
    shorterNight && `Our house rule: a kitty of ${startingKitty(players, true)} dice.`,
    `Expect about ${situations(shorterNight)} situations, of ${MINUTES.situation} minutes or so.`,
    situations(shorterNight) < players && "Not everyone will be Voyager, unless Audience is off.",
  ];
  return (
    <div class={styles.root}>
      <TokenGroup legend="How long have you got?" quiet>
        {night(false, "The whole night")}
        {night(true, "A shorter night")}
      </TokenGroup>
      <p class="quiet" aria-live="polite">
        {note.filter(Boolean).join(" ")}
      </p>
    </div>
  );
}
