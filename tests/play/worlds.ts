import { demoWorld, type Table } from "../support/fixtures.ts";

function idOf(name: string): string {
  const actor = demoWorld.actors.find((candidate) => candidate.name === name);
  if (!actor) throw new Error(`The demo world has no actor named "${name}"`);
  return actor._id;
}

/** Stored Bonds, from counts by the name of whom they are on. */
export function bonds(counts: Record<string, number>): object[] {
  return Object.entries(counts).map(([name, count]) => ({ uuid: `Actor.${idOf(name)}`, name, count }));
}

/** The demo world, with some fields of some actors' system data replaced. */
export function worldWith(systems: Record<string, object>): object {
  const actors = demoWorld.actors.map((actor) => ({ ...actor, system: { ...actor.system, ...systems[actor.name] } }));
  return { ...demoWorld, actors };
}

/** What the server has stored of an actor, as opposed to what some tab shows. */
export function stored(table: Table, name: string): Record<string, unknown> | undefined {
  return table.world.actors.find((actor) => actor.name === name);
}
