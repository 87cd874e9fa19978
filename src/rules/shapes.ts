import { refuseUnless, type Rule } from "./move.ts";

/** Whether a value is of the right type. Whether it is legal is for the move to say. */
export type Shape = (value: unknown) => boolean;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const text: Shape = (value) => typeof value === "string";
export const flag: Shape = (value) => typeof value === "boolean";
export const whole: Shape = Number.isInteger;

export const oneOf =
  (values: readonly unknown[]): Shape =>
  (value) =>
    values.includes(value);

export const either =
  (...shapes: Shape[]): Shape =>
  (value) =>
    shapes.some((fits) => fits(value));

export const optional = (shape: Shape): Shape => either(oneOf([undefined]), shape);
export const nullable = (shape: Shape): Shape => either(oneOf([null]), shape);

export const listOf =
  (shape: Shape): Shape =>
  (value) =>
    Array.isArray(value) && [...value].every(shape);

const misfit = (fields: Record<string, Shape>, value: Record<string, unknown>) =>
  Object.entries(fields).find(([key, fits]) => !fits(value[key]))?.[0];

export const record =
  (fields: Record<string, Shape>): Shape =>
  (value) =>
    isRecord(value) && !misfit(fields, value);

/** For each kind of move, the shape of every field that it carries. */
export type MoveShapes<Move extends { type: string }> = {
  [Type in Move["type"]]: Record<Exclude<keyof Extract<Move, { type: Type }>, "type">, Shape>;
};

export const CORRECTION = { group: text, label: text, value: text };

/** The anchor that a malformed move's refusal links to. Both books have it. */
const RULE: Rule = "#by-hand";

/** Refuses a malformed move, so that a game's handlers can trust their types. */
export function requireWellFormed<Move extends { type: string }>(
  shapes: MoveShapes<Move>,
  move: Move,
): void {
  const given: unknown = move;
  refuseUnless(isRecord(given) && text(given.type), "A move is an object with a “type”.", RULE);
  refuseUnless(
    Object.hasOwn(shapes, move.type),
    `This game has no move called “${move.type}”.`,
    RULE,
  );
  const field = misfit(shapes[move.type as Move["type"]], given);
  refuseUnless(
    !field,
    `The “${field}” of a “${move.type}” move is missing or of the wrong kind.`,
    RULE,
  );
}
