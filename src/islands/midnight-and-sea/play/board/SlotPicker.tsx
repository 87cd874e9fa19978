import type { ComponentChildren } from "preact";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import { EntryList } from "./EntryList.tsx";
import type { DeskProps } from "./step-context.ts";

interface Props extends DeskProps {
  title: string;
  seat: number;
  side: Side;
  slots: readonly number[];
  onPick(slot: number): void;
  onClose(): void;
  /** What is said above the lines. */
  children?: ComponentChildren;
}

/** A drawer that asks for one of a sheet's lines. */
export const SlotPicker = ({ title, onPick, onClose, children, ...lines }: Props) => (
  <Drawer title={title} onClose={onClose}>
    {children}
    <EntryList {...lines} tap={(slot) => () => onPick(slot)} />
  </Drawer>
);
