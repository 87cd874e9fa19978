import { useState } from "preact/hooks";
import { asStarting } from "../../../rules/midnight-and-sea/building.ts";
import { newGame, type Game, type Seat } from "../../../rules/midnight-and-sea/game.ts";
import { liveSlots, type Sheet } from "../../../rules/midnight-and-sea/sheet.ts";
import { OPTIONAL_RULES, SWITCHES } from "../../../rules/midnight-and-sea/switches.ts";
import { FEWEST_PLAYERS, MOST_PLAYERS } from "../../../rules/midnight-and-sea/tables.ts";
import type { Refusal } from "../../../rules/move.ts";
import { listed } from "../../../rules/words.ts";
import { practice } from "../../../state/midnight-and-sea/practice.ts";
import { READY_MADE } from "../../../state/midnight-and-sea/ready-made.ts";
import { SAMPLE } from "../../../state/midnight-and-sea/sample.ts";
import { setup } from "../../../state/midnight-and-sea/setup.ts";
import { sheetShape } from "../../../state/midnight-and-sea/sheet-shape.ts";
import { Check, Group, Select } from "../../common/Fields.tsx";
import { propertyOf } from "../../common/form.ts";
import { useKept } from "../../common/hooks.ts";
import { NotSaving } from "../../common/NotSaving.tsx";
import type { Begin } from "../../common/play/PlayPage.tsx";
import { Refused } from "../../common/Refused.tsx";
import { SwitchList } from "../../common/SwitchList.tsx";
import { useShared } from "../../common/use-shared.ts";
import { SeatCard } from "./SeatCard.tsx";

export function Setup({ begin }: { begin: Begin<Game> }) {
  const { value, trouble } = useKept(setup);
  const mine = useKept(practice).value.table.sheet;
  const shared = useShared("midnight-and-sea", sheetShape);
  const [refused, setRefused] = useState<(Refusal & { value: object }) | null>(null);
  const [removed, setRemoved] = useState<Seat | null>(null);
  const form = { value, onChange: (next: typeof value) => setup.update(() => next) };
  const { value: seats, onChange: setSeats } = propertyOf(form, "seats");
  const switches = propertyOf(form, "switches");
  const voyager = Math.min(value.voyager, seats.length - 1);
  const unseated = ({ name }: Sheet) => !seats.some(({ sheet }) => sheet.name === name);
  const offered: [Sheet, string][] = [];
  if (shared?.ok) offered.push([shared.character, `${shared.character.name}, from your link`]);
  if (mine.name || liveSlots(mine.midnight).length)
    offered.push([mine, `${mine.name || "Unnamed"}, from your practice table`]);

  function start() {
    const made = newGame(seats, voyager, value.switches);
    if (made.ok)
      begin(listed(made.game.players.map(({ sheet }) => sheet.name)), made.game, made.lines);
    else setRefused({ ...made, value });
  }
  const button = (label: string, onClick: () => void, look?: string) => (
    <button type="button" class={look} onClick={onClick}>
      {label}
    </button>
  );
  const seatFor = (sheet: Sheet, name = "") =>
    setSeats([...seats, { name, sheet: asStarting(sheet) }]);

  return (
    <>
      {shared?.ok === false && <Refused book="midnight-and-sea" why={shared} />}
      <h2>Who is at the table?</h2>
      <p>
        List the seats clockwise. Ready-made characters are dealt already, so you can begin as you
        are.
      </p>
      {shared?.ok && unseated(shared.character) && (
        <p class="notice">
          {shared.character.name} came with your link. Pick them as any seat's character.
        </p>
      )}
      {seats.map((seat, at) => (
        <SeatCard
          number={at + 1}
          twelveInAll={value.switches.twelveInAll}
          offered={offered}
          value={seat}
          onChange={(next) => setSeats(seats.map((other) => (other === seat ? next : other)))}
        >
          {at > 0 &&
            button(
              "Move up",
              () =>
                setSeats([
                  ...seats.slice(0, at - 1),
                  seat,
                  ...seats.slice(at - 1).filter((other) => other !== seat),
                ]),
              "plain",
            )}
          {seats.length > FEWEST_PLAYERS &&
            button(
              "Remove",
              () => {
                setRemoved(seat);
                setSeats(seats.filter((other) => other !== seat));
              },
              "plain",
            )}
        </SeatCard>
      ))}
      {seats.length < MOST_PLAYERS && (
        <div class="row">
          {button("Add a seat", () => seatFor(READY_MADE.find(unseated) ?? SAMPLE))}
          {removed &&
            unseated(removed.sheet) &&
            button(
              `Bring back ${removed.sheet.name}`,
              () => seatFor(removed.sheet, removed.name),
              "plain",
            )}
        </div>
      )}
      <section class="step stack">
        <Select
          label="First Voyager: who best tells a recent dream?"
          options={seats.map(({ name, sheet }, at) => [at, name || sheet.name || `Seat ${at + 1}`])}
          {...propertyOf(form, "voyager")}
          value={voyager}
        />
        <Group legend="Optional rules (Audience needs three players)">
          {(["helping", "audience"] as const).map((rule) => (
            <Check label={OPTIONAL_RULES[rule].question} {...propertyOf(switches, rule)} />
          ))}
        </Group>
        <SwitchList switches={SWITCHES} {...switches} />
        <NotSaving store={setup} trouble={trouble} />
        <div class="row">
          {button("Begin in Midnight", start, "primary")}
          {refused?.value === value && <Refused book="midnight-and-sea" why={refused} />}
        </div>
      </section>
    </>
  );
}
