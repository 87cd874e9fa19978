import type { TypedWords } from "#saves/typed-words.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import styles from "./UnusedWords.module.css";

interface Props<Game, Move> {
  desk: StoryDesk<Game, Move>;
  words: TypedWords[];
}

/** Everything that was typed in a field and has not gone into the game or the story. */
export function UnusedWords<Game, Move>({ desk, words }: Props<Game, Move>) {
  function addToStory({ key, text }: TypedWords) {
    desk.editProse(desk.addProse(desk.save.journal.at(-1)?.id ?? 0), text);
    desk.draft(key, null);
  }

  if (!words.length) return <p role="status">Everything that you typed is in the story.</p>;
  return (
    <>
      <p class="quiet">You typed these, and then play went another way.</p>
      <ul class={styles.list}>
        {words.toReversed().map((one) => (
          <li key={one.key}>
            <p dir="auto">{one.text}</p>
            <div class="row">
              <button type="button" onClick={() => addToStory(one)}>
                Add to the story
              </button>
              <button type="button" class="plain" onClick={() => desk.draft(one.key, null)}>
                Delete
              </button>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
