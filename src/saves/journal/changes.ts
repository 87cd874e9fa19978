/** The value that belongs at a path inside a game. */
export interface Change {
  path: string[];
  value: unknown;
}

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container =>
  typeof value === "object" && value !== null;

/**
 * The changes that turn one snapshot into another. Undo keeps its fifty snapshots this way
 * because fifty full copies of a large game would fill the browser's storage.
 */
export function changesBetween(from: unknown, to: unknown, path: string[] = []): Change[] {
  if (from === to) return [];
  if (!isContainer(from) || !isContainer(to) || Array.isArray(from) !== Array.isArray(to))
    return [{ path, value: to }];
  const keys = Object.keys(to);
  if (keys.length !== Object.keys(from).length || keys.some((key) => !(key in from)))
    return [{ path, value: to }];
  return keys.flatMap((key) => changesBetween(from[key], to[key], [...path, key]));
}

function put(branch: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (!isContainer(branch) || !Object.prototype.propertyIsEnumerable.call(branch, key))
    throw new RangeError(`No “${key}” to change.`);
  const changed = put(branch[key], rest, value);
  return Array.isArray(branch)
    ? Object.assign([...branch], { [key]: changed })
    : { ...branch, [key]: changed };
}

export const withChanges = <Game>(game: Game, changes: Change[]): Game =>
  changes.reduce<unknown>((now, { path, value }) => put(now, path, value), game) as Game;
