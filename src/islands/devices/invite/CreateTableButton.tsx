import { useState } from "preact/hooks";
import { Icon } from "#islands/kit/Icon.tsx";
import { LazySync } from "../LazySync.tsx";

/** The way from a set-up to a shared table. */
export function CreateTableButton({ offer }: { offer: string }) {
  const [asked, setAsked] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setAsked(true)}>
        <Icon name="devices" /> {offer}
      </button>
      {asked && (
        <LazySync>
          {({ ChooseRelay }) => <ChooseRelay title={offer} onClose={() => setAsked(false)} />}
        </LazySync>
      )}
    </>
  );
}
