import type { StoryQuestion } from "#saves/save.ts";
import { SparkField } from "../../character/SparkField.tsx";
import type { StoryDeskProps } from "../props.ts";
import { Question } from "./Question.tsx";
import { openSpark, writeUnderSpark } from "./spark-draft.ts";
import { SparkCard } from "./SparkCard.tsx";

interface WritingProps extends StoryDeskProps {
  placeholder: string;
  /** What to ask when there is no spark. */
  question?: StoryQuestion;
}

/** The field at the end of the journal, under the question that it answers. */
export function WritingField({ desk, placeholder, question }: WritingProps) {
  const spark = openSpark(desk);
  const asked = desk.writing ? desk.writingQuestion : !spark && question;
  return (
    <>
      {spark && <SparkCard desk={desk} spark={spark} />}
      {asked && <Question {...asked} />}
      <SparkField
        label="Write what happens"
        placeholder={placeholder}
        prose
        value={desk.writing}
        onChange={(text) => writeUnderSpark(desk, text, question)}
      />
    </>
  );
}
