// Never imported. The first sheet class that the checker meets overflows its stack, and every later one passes.
// @ts-expect-error this class takes the overflow so that the real sheets are checked
export class Warmup extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ActorSheetV2,
) {}
