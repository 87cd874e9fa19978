import { createHash } from "node:crypto";

/** The hash with which a content security policy allows one inline script or style. */
export const hashOf = (code: string) =>
  `sha256-${createHash("sha256").update(code).digest("base64")}` as const;
