import { expect, test } from "vitest";
import { delimitedLines } from "./lines.ts";

test.each([
  ["a delimiter", '1,"2,000",', ",", [["1", "2,000", ""]]],
  [
    "a line end",
    '"Hit\nDice"\tXP\n1d8\t0',
    "\t",
    [
      ["Hit Dice", "XP"],
      ["1d8", "0"],
    ],
  ],
  ["doubled quotation marks", '"The ""Bold""" ;1', ";", [['The "Bold"', "1"]]],
  ["nothing, where a mark is inches", '1,12",2', ",", [["1", '12"', "2"]]],
  ["nothing past its line, where it is never closed", '"Steel\n1,"2,000"', ",", [['"Steel'], ["1", "2,000"]]],
])("a quoted cell holds %s", (_, text, delimiter, rows) => {
  expect(delimitedLines(text, delimiter).map(({ cells }) => cells)).toEqual(rows);
});
