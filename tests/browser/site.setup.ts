import { test } from "@playwright/test";
import { buildFirst } from "../support/build.ts";

test("the site builds under a base path", buildFirst);
