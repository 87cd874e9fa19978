import { expect, test } from "vitest";
import { settledRoll, withRewordedQuestion } from "#islands/six-hours/play/journal/reworded.ts";
import { rewording, withEdit } from "#saves/story/manuscript.ts";
import { buildStory } from "#saves/story/story.ts";
import { storySource } from "#state/six-hours/story/source.ts";
import { after, does, newEvening } from "#tests/support/story.ts";

const roll = (goal) => [
  does.move({ type: "roll", goal, danger: "a witness", second: "a fall", faces: [6, 5, 4] }),
  does.move({ type: "place-best" }),
  does.move({ type: "settle" }),
];
const evening = after(
  newEvening(),
  does.move({ type: "roll-event", face: 5 }),
  roll("steal it"),
  roll("hide it"),
  does.write("Nobody.", { id: "who-saw", text: "Who saw?" }),
);

/** Rewords the story's first row that has this text. */
const reword = (text, value) => (save) => {
  const rows = buildStory(save, storySource(save, String)).body.flatMap(({ rows }) => rows);
  return withEdit(
    save,
    rewording(
      rows.find((row) => row.text === text),
      value,
    ),
  );
};

test("the stage shows a roll's stakes as they were reworded in the story", () => {
  const save = after(
    evening,
    reword("steal it", "borrow it"),
    reword("a witness", "a maid"),
    reword("a fall", "a tear"),
  );
  const settled = save.journal.filter(({ move }) => move?.type === "settle");
  expect(settled.map((entry) => settledRoll(save, entry))).toMatchObject([
    { goal: "borrow it", danger: "a maid", second: "a tear" },
    { goal: "hide it", danger: "a witness", second: "a fall" },
  ]);
});

test("the stage shows a question as it was reworded in the story", () => {
  const save = after(evening, reword("Who saw?", "Who heard?"));
  expect(withRewordedQuestion(save, save.journal.at(-1)).question.text).toBe("Who heard?");
});
