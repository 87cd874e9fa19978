import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import styles from "./SentenceEndings.module.css";

interface Props<Ending> {
  start: string;
  endings: readonly Ending[];
  chosen: Ending;
  onPick(ending: Ending): void;
}

/** The start of the Voyager's sentence, and a choice of endings. */
export const SentenceEndings = <Ending extends string>({
  start,
  endings,
  chosen,
  onPick,
}: Props<Ending>) => (
  <div class={styles.root}>
    <TokenGroup legend={start}>
      {endings.map((ending) => (
        <Token pressed={ending === chosen} onClick={() => onPick(ending)}>
          {ending}
        </Token>
      ))}
    </TokenGroup>
  </div>
);
