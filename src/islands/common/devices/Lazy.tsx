import type { ComponentProps } from "preact";
import { OnDemand } from "../OnDemand.tsx";
import { Floating } from "../shelf/Floating.tsx";

/** The screens of a shared table, and all that they need. One shared screen never loads them. */
export const loadScreens = () => import("./screens.ts");

const NotFetched = () => (
  <Floating>
    <div class="floating-notice" role="alert">
      <p>The part of the site that joins devices could not be fetched. Check your connection.</p>
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  </Floating>
);

export const Lazy = <Loaded extends object>(props: ComponentProps<typeof OnDemand<Loaded>>) => (
  <OnDemand {...props} failure={<NotFetched />} />
);
