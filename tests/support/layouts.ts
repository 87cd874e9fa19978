import { KEY, PAGES } from "./browser.ts";
import { MIDNIGHT_AND_SEA_STATES } from "./states/midnight-and-sea.ts";
import { SIX_HOURS_STATES } from "./states/six-hours.ts";

/** What a browser leaves of two phones, of a phone on its side, and of two screens for a table. */
const SCREENS = [
  [390, 664],
  [375, 553],
  [844, 340],
  [1024, 700],
  [1920, 1080],
];
const NARROWEST = [320, 568];

const stateCase = ({ name, save, taps, fits }, at) => {
  const id = `${save.kind}-${at}`;
  return {
    name,
    url: `${save.kind}/play/?game=${id}`,
    stored: { [`${KEY}game:${id}`]: JSON.stringify({ ...save, id }) },
    taps,
    fits,
    sizes: [NARROWEST, ...SCREENS],
  };
};

const SAVE_TEXT = JSON.stringify(SIX_HOURS_STATES[0].save);
const UNREADABLE = {
  [`${KEY}game:cut`]: SAVE_TEXT.slice(0, 400),
  [`${KEY}game:newer`]: SAVE_TEXT.replace(/"version":\d+/, '"version":99'),
};

/** What `layoutFaults` is run on: every route, every state of both stages, and unreadable saves. */
export const LAYOUTS = {
  "every route": PAGES.map((url) => ({
    name: `/${url}`,
    url: `./${url}`,
    sizes: [NARROWEST, ...SCREENS, [1280, 800]],
  })),
  "every state of Six Hours": SIX_HOURS_STATES.map(stateCase),
  "every state of Midnight and SEA": MIDNIGHT_AND_SEA_STATES.map(stateCase),
  "every page with an unreadable game": ["games/", "six-hours/play/?game=cut"].map((url) => ({
    name: `/${url}`,
    url,
    stored: UNREADABLE,
    text: "cannot be opened",
    sizes: [NARROWEST, ...SCREENS],
  })),
};
