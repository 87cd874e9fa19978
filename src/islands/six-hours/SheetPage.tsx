import { BLANK_HERO } from "../../rules/six-hours/cast.ts";
import { voices } from "../../rules/six-hours/voice.ts";
import { characterShape } from "../../state/six-hours/character.ts";
import { isBegun, practice } from "../../state/six-hours/practice.ts";
import { PrintDesk } from "../common/PrintDesk.tsx";
import { useShared } from "../common/use-shared.ts";
import { HeroPaper } from "./HeroPaper.tsx";
import { Portrait } from "./cast/Portrait.tsx";

export const SheetPage = () => (
  <PrintDesk
    store={practice}
    shared={useShared("six-hours", characterShape)}
    characterOn={({ hero, lover }) => (lover || isBegun(hero) ? { hero, lover } : null)}
    tableWith={(character) => character}
    nameOf={(character) => voices({ ...character, rival: null }).hero.name}
    builder="hero#make-your-hero"
    above={(character) => character && <Portrait cast={{ ...character, rival: null }} />}
  >
    {(character) => <HeroPaper {...(character ?? { hero: BLANK_HERO, lover: null })} />}
  </PrintDesk>
);
