import type { Tool } from "../../common/subject.ts";
import { isInPlayHere } from "../in-play.ts";

export const webTool: Tool = {
  label: "PRIMROSE.Web.Open",
  glyph: "web",
  isOffered: isInPlayHere,
  open: async () => (await import("./web-window.ts")).openWeb(),
};
