import type { ComponentChildren } from "preact";
import type { Side } from "../../../rules/midnight-and-sea/tables.ts";
import { Drawer } from "../../common/stage/Drawer.tsx";
import { Lines } from "./Lines.tsx";
import type { OnDesk } from "./table.ts";

interface Props extends OnDesk {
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
export const LinePicker = ({ title, onPick, onClose, children, ...lines }: Props) => (
  <Drawer title={title} onClose={onClose}>
    {children}
    <Lines {...lines} tap={(slot) => () => onPick(slot)} />
  </Drawer>
);
