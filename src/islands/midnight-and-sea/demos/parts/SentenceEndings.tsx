import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import styles from "./SentenceEndings.module.css";

interface Props<Ending> {
  start: string;
  endings: readonly Ending[];
  said: Ending;
  onSay(ending: Ending): void;
}

/** Something that the Voyager has begun to say aloud, and the ways that it might end. */
export const SentenceEndings = <Ending extends string>({
  start,
  endings,
  said,
  onSay,
}: Props<Ending>) => (
  <div class={styles.root}>
    <TokenGroup legend={start}>
      {endings.map((ending) => (
        <Token pressed={ending === said} onClick={() => onSay(ending)}>
          {ending}
        </Token>
      ))}
    </TokenGroup>
  </div>
);
