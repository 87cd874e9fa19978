import { useState } from "preact/hooks";
import { Icon } from "../kit/Icon.tsx";
import { Lazy, loadScreens } from "./Lazy.tsx";

/** The way from a set-up to a shared table. */
export function OpenTable({ offer }: { offer: string }) {
  const [asked, setAsked] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setAsked(true)}>
        <Icon name="devices" /> {offer}
      </button>
      {asked && (
        <Lazy load={loadScreens}>
          {({ Founding }) => <Founding title={offer} onClose={() => setAsked(false)} />}
        </Lazy>
      )}
    </>
  );
}
