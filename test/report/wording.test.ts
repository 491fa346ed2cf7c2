import { expect, test } from "vitest";
import { durationText, ordinal } from "../../pipeline/support/text.ts";

test("places get their endings", () => {
  expect([1, 2, 3, 4, 11, 12, 13, 21, 111, 1002].map(ordinal).join(" ")).toBe(
    "1st 2nd 3rd 4th 11th 12th 13th 21st 111th 1,002nd",
  );
});

test("a time is given in the largest unit that it fills", () => {
  expect([0.2, 59, 60, 5000, 3e6].map((seconds) => durationText(seconds))).toEqual([
    "1 second",
    "59 seconds",
    "1 minute",
    "1.4 hours",
    "35 days",
  ]);
});
