import { FACES, lookUp } from "../../../rules/dice.ts";
import { EVENTS } from "../../../rules/six-hours/tables.ts";
import { Group, Select } from "../../common/Fields.tsx";
import { formOn } from "../../common/form.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { Throw } from "../../common/Throw.tsx";
import type { OnDesk } from "./desk.ts";

export function EventStep({ desk }: OnDesk) {
  const { crossed, event: repeat } = desk.game;
  const open = FACES.filter((face) => !crossed.includes(face));
  const cross = formOn(desk, "event").oneOf("cross", open);
  return (
    <>
      {repeat ? (
        <p>
          You rolled <b>{lookUp(EVENTS, repeat)}</b> again. Take it once more, or pick another.
        </p>
      ) : (
        <Throw
          desk={desk}
          form="event"
          count={1}
          label="Roll the event"
          move={([face]) => ({ type: "roll-event", face })}
        />
      )}
      <Group legend={repeat ? "Someone…" : "Or choose. Someone…"}>
        <div class="pairs tight">
          {FACES.map((event) => (
            <MoveButton
              desk={desk}
              class="option"
              form="event"
              move={{
                type: "pick-event",
                event,
                cross: open.includes(event) ? event : cross.value,
              }}
            >
              {event}.{" "}
              {open.includes(event) ? (
                lookUp(EVENTS, event)
              ) : (
                <>
                  <s>{lookUp(EVENTS, event)}</s> (again)
                </>
              )}
            </MoveButton>
          ))}
        </div>
      </Group>
      {crossed.length > 0 && (
        <Select
          label="If you play one again, cross off"
          options={open.map((face) => [face, lookUp(EVENTS, face)])}
          {...cross}
        />
      )}
    </>
  );
}
