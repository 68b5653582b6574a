import { USUAL_WATCH } from "../../../rules/tarot/crawl/state.ts";
import { group, list, text, whole } from "../../common/fields.ts";

const marks = () => list({ id: text() });

export const crawlField = () =>
  group({
    meatgrinder: text(),
    hangover: text(),
    watch: whole(USUAL_WATCH, { min: 1 }),
    campUntil: whole(0, {}),
    crossed: marks(),
    dins: list({ id: text(), name: text(), count: whole(0, { min: 0 }) }),
    hungry: marks(),
    benighted: marks(),
  });
