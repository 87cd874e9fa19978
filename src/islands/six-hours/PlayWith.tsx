import { isBegun, practice } from "../../state/six-hours/practice.ts";
import { useKept } from "../common/hooks.ts";
import { Invitation } from "../common/Invitation.tsx";
import { Mask } from "./Mask.tsx";

export function PlayWith() {
  const { hero, lover } = useKept(practice).value.table;
  const name = hero.name.trim() || "your hero";
  return (
    <Invitation
      book="six-hours"
      world="six-hours"
      emblem={<Mask name={hero.mask} />}
      title="The doors are open."
      guest={isBegun(hero) ? { name, character: { hero, lover } } : null}
      withGuest="The hero you made in these pages is expected."
      alone="A mask and a goal are waiting at the door."
      builder="hero#make-your-hero"
    />
  );
}
