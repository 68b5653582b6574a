import { Script } from "node:vm";
import * as v from "valibot";
import { fail, messageOf } from "../common/problems.ts";
import { parseAs } from "../common/structured.ts";
import type { DocumentKind } from "./document-kind.ts";
import { Image, Name } from "./schemas.ts";

const MacroSource = v.strictObject(
  { name: Name, img: Image, command: Name },
  "must hold one macro, with name, img and command",
);

export const macro: DocumentKind = {
  collection: "macros",
  compile(authored, { file }) {
    const data = parseAs(MacroSource, authored, file);
    try {
      // It is only parsed, as the body of an async function, which is how Foundry runs it.
      new Script(`async () => {\n${data.command}\n}`);
    } catch (error) {
      fail(file, `its command is not JavaScript: ${messageOf(error)}`);
    }
    return { ...data, type: "script", scope: "global", author: null, sort: 0 };
  },
};
