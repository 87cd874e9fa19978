import type { ComponentChildren } from "preact";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import { EntryList } from "./EntryList.tsx";
import type { DeskProps } from "./step-context.ts";
import { StepDrawer } from "./step-parts.tsx";

interface Props extends DeskProps {
  title: string;
  seat: number;
  side: Side;
  slots: readonly number[];
  onPick(slot: number): void;
  onClose(): void;
  /** Shown above the slots. */
  children?: ComponentChildren;
}

/** A drawer that asks for one of a sheet's slots. */
export const SlotPicker = ({ title, onPick, onClose, children, ...list }: Props) => (
  <StepDrawer title={title} onClose={onClose}>
    {children}
    <EntryList {...list} tap={(slot) => () => onPick(slot)} />
  </StepDrawer>
);
