/** Runs in the page. Types awkward text into every name and text field that the data models declare. */
/* global game, foundry, CONFIG */
globalThis.typist = (() => {
  /** Markup, a way out of an attribute, a template, slots, a replacement pattern, rolls, a link and dots. */
  const AWKWARD = `Qz"><u>A</u>&amp; {{name}} {name} $& [[1d6]] [[/save poison]] [[/harm 1d6]] @UUID[Actor.a] a.b.`;
  const TEXT = `${AWKWARD} ${"W".repeat(80)}`;
  /** Foundry puts no limit on a name, though Primrose's prompts do on a line. */
  const NAME = `${TEXT}${" and so on".repeat(20)}`;

  /** Strings that only Primrose writes. Any other is taken to be typed, so a new field is covered by itself. */
  const REFERENCES = new Set(
    `id uuid key slug requires requiredMove sexMove moves move list lentTo picture table good goods subject helm fisher
     employer heirTo container item mount dungeon wilds meatgrinder hangover situations sidetracks maleficence deal
     ammunition fuel weaponList like traits concentration keptRolls cards challenge initiative spared visited routes
     at to playedBy horror round owed`.split(/\s+/),
  );
  const FORMULAS = new Set(["damage", "roll", "hitDice", "appearing", "number", "fishing", "rest"]);

  const { ArrayField, HTMLField, SchemaField, StringField } = foundry.data.fields;

  function isTyped(field, name) {
    if (REFERENCES.has(name)) return false;
    if (field instanceof ArrayField) return isTyped(field.element, name);
    if (field instanceof SchemaField) return Object.entries(field.fields).some(([key, each]) => isTyped(each, key));
    return field instanceof StringField && !(field instanceof HTMLField) && !field.choices;
  }

  /** An empty list gains an entry, which points at `other` if it points at anyone. */
  function filled(field, name, value, options) {
    if (!isTyped(field, name)) return value;
    if (field instanceof StringField) return FORMULAS.has(name) && !options.formulas ? value : TEXT;
    if (field instanceof ArrayField) {
      const links = Object.entries({ id: foundry.utils.randomID(), uuid: options.other.uuid });
      const fresh = Object.fromEntries(links.filter(([key]) => field.element.fields?.[key]?.choices === undefined));
      const entries = value?.length ? value : [field.element.fields ? field.element.clean(fresh) : ""];
      return entries.map((entry) => filled(field.element, name, entry, options));
    }
    const entries = Object.entries(field.fields).map(([key, each]) => [key, filled(each, key, value[key], options)]);
    return Object.fromEntries(entries);
  }

  function changesTo(document, options) {
    const { schema } = CONFIG[document.documentName].dataModels[document.type];
    return { _id: document.id, name: NAME, system: filled(schema, "system", document.toObject().system, options) };
  }

  /** A formula that cannot be read stops a roll, so those are filled only on request. */
  async function fillWorld({ formulas }) {
    const changes = (document, other) => changesTo(document, { formulas, other });
    for (const actor of game.actors.contents) {
      const other = game.actors.find((each) => each !== actor && each.type === actor.type) ?? game.actors.contents[0];
      await actor.update({ ...changes(actor, other), "prototypeToken.name": NAME });
      const items = actor.items.map((item) => changes(item, other));
      if (items.length) await actor.updateEmbeddedDocuments("Item", items);
    }
    for (const item of game.items.contents) await item.update(changes(item, game.actors.contents[0]));
  }

  async function nameUsersAndTokens() {
    for (const [index, user] of game.users.contents.entries()) await user.update({ name: `${TEXT} ${index}` });
    const scene = game.scenes.current;
    await scene.updateEmbeddedDocuments(
      "Token",
      scene.tokens.map(({ id }) => ({ _id: id, name: NAME })),
    );
  }

  return { AWKWARD, TEXT, fillWorld, nameUsersAndTokens };
})();
