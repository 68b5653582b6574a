/* global CONFIG, foundry, Hooks */
// The smallest system that can put the preview through its paces.
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;
const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

const count = (initial) => new NumberField({ required: true, nullable: false, integer: true, min: 0, initial });

class HeroModel extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["TOY.Hero"];

  static defineSchema() {
    return { hp: new SchemaField({ value: count(8), max: count(8) }), notes: new HTMLField() };
  }

  prepareDerivedData() {
    this.load = this.parent.items.reduce((sum, item) => sum + item.system.weight, 0);
  }
}

class GearModel extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { weight: count(1) };
  }
}

class HeroSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["toy"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      rest() {
        return this.actor.update({ "system.hp.value": this.actor.system.hp.max });
      },
    },
  };
  static PARTS = { body: { template: "systems/toy/templates/hero.hbs" } };
  static TABS = { primary: { tabs: [{ id: "gear" }, { id: "notes" }], initial: "gear", labelPrefix: "TOY.Tabs" } };

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), systemFields: this.actor.system.schema.fields };
  }
}

class GearSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static PARTS = { body: { template: "systems/toy/templates/gear.hbs" } };
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = HeroModel;
  CONFIG.Item.dataModels.gear = GearModel;
  foundry.documents.collections.Actors.registerSheet("toy", HeroSheet, { types: ["hero"], makeDefault: true });
  foundry.documents.collections.Items.registerSheet("toy", GearSheet, { types: ["gear"], makeDefault: true });
});

// A test puts code here that has to run as part of the system's module.
globalThis.whenToyLoads?.();
