import type { ComponentChildren } from "preact";
import type { GuestDetails, Lover } from "#rules/six-hours/cast.ts";
import { namingOf } from "#rules/six-hours/names.ts";
import { joinWithAnd, withFullStop, withoutFullStop } from "#rules/words.ts";
import { Mask } from "../../character/Mask.tsx";
import styles from "./PersonLine.module.css";

interface Props {
  person: Partial<GuestDetails> & { name: string };
  /** Adds what they want and what they hide, where either is known. */
  withMotives?: boolean;
  children?: ComponentChildren;
}

/** Someone's mask, beside their name and station. */
export function PersonLine({ person, withMotives, children }: Props) {
  const { name, mask, station, want, secret } = person;
  const motives = Object.entries({ Wants: want, Secret: secret }).filter(([, text]) => text);
  return (
    <div class={styles.root}>
      <Mask name={mask || name} />
      <div>
        <p dir="auto">
          <b>{name}</b>
          <span class={styles.station}>{station && `, ${station}`}</span>
        </p>
        {children}
        {withMotives && motives.length > 0 && (
          <dl class={styles.motives}>
            {motives.map(([label, text]) => (
              <>
                <dt class="eyebrow">{label}</dt>
                <dd dir="auto">{text}</dd>
              </>
            ))}
          </dl>
        )}
      </div>
    </div>
  );
}

/** The same for the Lover, with their traits and who resists. */
export function LoverLine({ person, lover }: Pick<Props, "person"> & { lover: Lover }) {
  const { virtue, fault, resistance, heroResists } = lover;
  const { Name } = namingOf(lover, "the Lover");
  const traits = ["Beautiful", "dangerous", virtue, fault].map(withoutFullStop).filter(Boolean);
  const resists = `${heroResists ? "You resist" : `${Name} resists`}, being ${resistance}`;
  return (
    <PersonLine person={person} withMotives>
      <p dir="auto">{`${withFullStop(joinWithAnd(traits))} ${resistance && withFullStop(resists)}`}</p>
    </PersonLine>
  );
}
