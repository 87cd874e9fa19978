import { useState } from "preact/hooks";
import { Disclosure, TextField } from "#islands/kit/fields/Fields.tsx";
import { invitationAddress } from "#state/shelf/tables.ts";

/** A tapped link opens in Safari, whose storage is separate from a home-screen app's. */
export function PasteInvitation() {
  const [link, setLink] = useState("");
  const [refusal, setRefusal] = useState("");
  function join(event: Event) {
    event.preventDefault();
    const found = invitationAddress(link);
    if (found.ok) location.assign(found.address);
    else setRefusal(found.reason);
  }
  return (
    <Disclosure summary="Join with an invitation">
      <form class="row" onSubmit={join}>
        <TextField label="Paste its link" value={link} onChange={setLink} />
        <button>Join</button>
      </form>
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
    </Disclosure>
  );
}
