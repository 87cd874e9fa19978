import { PrintPanel } from "#islands/tools/print/PrintPanel.tsx";
import { useLinkedCharacter } from "#islands/tools/use-linked-character.ts";
import { BLANK_HERO } from "#rules/six-hours/cast.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { characterShape } from "#state/six-hours/character.ts";
import { isBegun, practice } from "#state/six-hours/practice/store.ts";
import { HeroPaper } from "../character/HeroPaper.tsx";
import { Portrait } from "../character/Portrait.tsx";

export const SheetPage = () => (
  <PrintPanel
    store={practice}
    shared={useLinkedCharacter("six-hours", characterShape)}
    characterOn={({ hero, lover }) => (lover || isBegun(hero) ? { hero, lover } : null)}
    tableWith={(character) => character}
    nameOf={(character) => namesOf({ ...character, rival: null }).hero.name}
    builder="hero#make-your-hero"
    above={(character) => character && <Portrait cast={{ ...character, rival: null }} />}
  >
    {(character) => <HeroPaper {...(character ?? { hero: BLANK_HERO, lover: null })} />}
  </PrintPanel>
);
