/** What the devices and the embedded relay agree on. A room is one table's part of a relay. */

export const ROOM_BYTES = 12;

const OURS = new RegExp(
  `^two-midnights/([\\da-f]{${2 * ROOM_BYTES}})/(#|live|kept/[\\da-z-]{1,32})$`,
);

export const roomFilter = (room: string): string => `two-midnights/${room}/#`;

/** Carries messages to the devices that are connected now. */
export const liveTopic = (room: string): string => `two-midnights/${room}/live`;

/** Holds one retained message, for whoever comes later. */
export const retainedTopic = (room: string, page: string): string =>
  `two-midnights/${room}/kept/${page}`;

/** The embedded relay sends an empty message here when it has no space left to retain a message. */
export const roomFullTopic = (room: string): string => `two-midnights/${room}/full`;

export const isRetained = (topic: string): boolean => topic.includes("/kept/");

/** The room of one of our topics or subscriptions. Any other has none. */
export const roomOf = (topic: string): string | undefined => OURS.exec(topic)?.[1];
