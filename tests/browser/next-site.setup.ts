import { test } from "@playwright/test";
import { buildNext } from "../support/build.ts";

test("a second edition of the site builds", buildNext);
