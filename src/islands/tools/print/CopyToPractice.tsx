import { useState } from "preact/hooks";

interface Props {
  name: string;
  /** Who is on the practice table now, if anyone. */
  occupant: string | null;
  keep(): void;
}

/** Takes a character from a link onto the practice table, and replaces nobody unasked. */
export function CopyToPractice({ name, occupant, keep }: Props) {
  const [step, setStep] = useState<"offered" | "asking" | "kept">("offered");
  function accept() {
    keep();
    setStep("kept");
  }
  return (
    <>
      <button type="button" onClick={() => (occupant ? setStep("asking") : accept())}>
        Keep on my practice table
      </button>
      {step === "asking" && (
        <div class="notice row" role="alert">
          <p>{`Your practice table already holds ${occupant}.`}</p>
          <button type="button" onClick={accept}>
            {`Replace ${occupant}`}
          </button>
          <button type="button" onClick={() => setStep("offered")}>
            Leave it as it is
          </button>
        </div>
      )}
      <p role="status">{step === "kept" ? `${name} is now on your practice table.` : ""}</p>
    </>
  );
}
