import type { ComponentChildren } from "preact";
import { SwitchList } from "#islands/kit/fields/SwitchList.tsx";
import { useRootAttribute } from "#islands/kit/use-root-attribute.ts";
import { whyNotOption } from "#rules/midnight-and-sea/moves/table-options.ts";
import { SWITCHES, type Switches } from "#rules/midnight-and-sea/switches.ts";
import type { SetupAdapter } from "#state/midnight-and-sea/setup/adapter.ts";
import { OptionalRules } from "./TableOptions.tsx";
import styles from "./SetupScreen.module.css";

interface Props {
  setup: SetupAdapter;
  /** The seats, and whatever stands round them. The rule options follow. */
  children: ComponentChildren;
  /** The contents of the bar at the bottom. */
  actions: ComponentChildren;
  /** A shared table's invitation. On a narrow screen it stands before or after the seats. */
  invitation?: { content: ComponentChildren; first: boolean };
}

/** The set-up screen, with devices or without. */
export function SetupScreen({ setup, children, actions, invitation }: Props) {
  useRootAttribute("data-invited", !!invitation);
  const { seats, switches } = setup.value;
  const setSwitches = (next: Switches) => setup.update((latest) => ({ ...latest, switches: next }));
  const audienceNote = switches.audience && whyNotOption("audience", seats.length);
  const names = seats.map(({ sheet }) => sheet.name.trim());
  const duplicate = names.find((name, index) => name && names.indexOf(name) < index);
  const invite = invitation && (
    <section class={styles.invite} aria-label="Invite the others">
      <h2>Invite the others</h2>
      {invitation.content}
    </section>
  );

  return (
    <div class={invitation ? `${styles.root} ${styles.shared}` : styles.root} data-part="setup">
      {invitation?.first && invite}
      <section class={styles.seats} aria-label={invitation && "Take a seat"}>
        {invitation && <h2>Take a seat</h2>}
        {children}
        {duplicate && (
          <p class="notice" role="status" dir="auto">
            {`Two characters are called ${duplicate}. Rename one, or the story will not tell them apart.`}
          </p>
        )}
        <OptionalRules
          switches={switches}
          onSet={(rule, on) => setSwitches({ ...switches, [rule]: on })}
        />
        {audienceNote && <p class="quiet">{audienceNote}</p>}
        <SwitchList switches={SWITCHES} value={switches} onChange={setSwitches} />
      </section>
      {!invitation?.first && invite}
      <div class={styles.actions}>{actions}</div>
    </div>
  );
}
