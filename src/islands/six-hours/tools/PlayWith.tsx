import { usePersisted } from "#islands/kit/hooks.ts";
import { PlayCallout } from "#islands/tools/PlayCallout.tsx";
import { isBegun, practice } from "#state/six-hours/practice/store.ts";
import { Mask } from "../character/Mask.tsx";

export function PlayWith() {
  const { hero, lover } = usePersisted(practice).value.table;
  const name = hero.name.trim() || "your hero";
  return (
    <PlayCallout
      gameId="six-hours"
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
