/** Foundry's field defaults allow null and absence. These never do. */

const { fields } = foundry.data;

interface Always<Initial> {
  required: true;
  nullable: false;
  initial: Initial;
}

function always<Initial>(initial: Initial): Always<Initial> {
  return { required: true, nullable: false, initial };
}

export function text(initial = ""): foundry.data.fields.StringField<Always<string> & { blank: true }> {
  return new fields.StringField({ ...always(initial), blank: true });
}

export function html(): foundry.data.fields.HTMLField<Always<string> & { blank: true }> {
  return new fields.HTMLField({ ...always(""), blank: true });
}

export function flag(initial = false): foundry.data.fields.BooleanField<Always<boolean>> {
  return new fields.BooleanField(always(initial));
}

export function whole(
  initial: number,
  range: { min?: number; max?: number },
): foundry.data.fields.NumberField<Always<number>> {
  return new fields.NumberField({ ...always(initial), integer: true, ...range });
}

export function count(initial = 0): ReturnType<typeof whole> {
  return whole(initial, { min: 0 });
}

export function decimal(
  initial: number,
  range: { min?: number; max?: number },
): foundry.data.fields.NumberField<Always<number>> {
  return new fields.NumberField({ ...always(initial), ...range });
}

export function wholes(range: {
  min?: number;
  max?: number;
}): foundry.data.fields.ArrayField<ReturnType<typeof whole>> {
  return new fields.ArrayField(whole(0, range));
}

export function oneOf<Choice extends string>(
  choices: readonly Choice[],
  initial: NoInfer<Choice>,
): foundry.data.fields.StringField<Always<string>, Choice | undefined, Choice, Choice> {
  return new fields.StringField({
    ...always<string>(initial),
    blank: choices.some((choice) => !choice),
    choices: [...choices],
  });
}

export function group<Schema extends foundry.data.fields.DataSchema>(
  schema: Schema,
): foundry.data.fields.SchemaField<Schema> {
  return new fields.SchemaField<Schema>(schema);
}

export function list<Schema extends foundry.data.fields.DataSchema>(
  schema: Schema,
): foundry.data.fields.ArrayField<foundry.data.fields.SchemaField<Schema>> {
  return new fields.ArrayField(group(schema));
}

export function texts(): foundry.data.fields.ArrayField<ReturnType<typeof text>> {
  return new fields.ArrayField(text());
}

/** For every type of actor that a player plays. `lentTo` is a user's id, or blank. */
export function presenceSchema(): { away: ReturnType<typeof flag>; lentTo: ReturnType<typeof text> } {
  return { away: flag(), lentTo: text() };
}
