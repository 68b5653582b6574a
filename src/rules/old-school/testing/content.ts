import { contentOf } from "../../common/testing/content.ts";

export { DEFAULTS, filledIn, made } from "../../common/testing/content.ts";
export const { CONTENT, shipped } = contentOf("old-school");
