import { useState } from "preact/hooks";
import { FACES, type Face } from "../../rules/dice.ts";
import { rollDie } from "../../state/random.ts";
import { Die } from "./Die.tsx";
import { useAwake } from "./use-awake.ts";

interface Props {
  title: string;
  heads: string[];
  rows: string[][];
}

export function RollTable({ title, heads, rows }: Props) {
  const awake = useAwake();
  const [{ face, turn }, setRoll] = useState<{ face?: Face; turn: number }>({ turn: 0 });
  return (
    <div class="roll-table">
      <table>
        <caption>{title}</caption>
        <thead class={heads.length > 1 ? undefined : "sr-only"}>
          <tr>
            {["d6", ...heads].map((head) => (
              <th scope="col">{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {FACES.map((row) => (
            <tr aria-current={row === face || undefined}>
              <th scope="row">
                {row === face ? (
                  <span key={turn} role="img" aria-label={`${row}`}>
                    <Die face={row} />
                  </span>
                ) : (
                  row
                )}
              </th>
              {rows[row - 1]?.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <button
        type="button"
        disabled={!awake}
        aria-label={`Roll on ${title}`}
        data-unindexed
        onClick={() => setRoll({ face: rollDie(), turn: turn + 1 })}
      >
        Roll
      </button>
      <p class="sr-only" role="status">
        {face && (
          <span key={turn}>{`${title}: rolled ${face}, ${rows[face - 1]?.join("; ")}`}</span>
        )}
      </p>
    </div>
  );
}
