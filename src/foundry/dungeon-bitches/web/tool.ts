import type { Tool } from "../../common/subject.ts";

export const webTool: Tool = {
  label: "PRIMROSE.Web.Open",
  glyph: "web",
  open: async () => (await import("./web-window.ts")).openWeb(),
};
