import { Token, Tokens } from "../../../common/kit/Token.tsx";
import "./Sentence.css";

interface Props<Ending> {
  start: string;
  endings: readonly Ending[];
  said: Ending;
  onSay(ending: Ending): void;
}

/** Something that the Voyager has begun to say aloud, and the ways that it might end. */
export const Sentence = <Ending extends string>({ start, endings, said, onSay }: Props<Ending>) => (
  <div class="sentence">
    <Tokens legend={start}>
      {endings.map((ending) => (
        <Token pressed={ending === said} onClick={() => onSay(ending)}>
          {ending}
        </Token>
      ))}
    </Tokens>
  </div>
);
