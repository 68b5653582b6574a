/** How one game orders a combat, behind Foundry's own tracker and its buttons. */
export interface TurnOrder {
  /** Whether this is its game's fight. It is asked while the combat is being prepared, so it must not write. */
  claims(combat: Combat.Implementation): boolean;
  /** Answers a roll button, for combatants whom this user owns. */
  roll(combat: Combat.Implementation, combatants: Combatant.Implementation[]): Promise<unknown>;
  /** Answers "Roll NPCs". */
  rollForGm(combat: Combat.Implementation): Promise<unknown>;
  /** Follows "Reset initiative", once Foundry has cleared the numbers. */
  reset(combat: Combat.Implementation): Promise<unknown>;
  /** Negative if `a` acts first. With 0, Foundry decides. */
  compare(a: Combatant.Implementation, b: Combatant.Implementation): number;
}

const turnOrders = new Set<TurnOrder>();

/** Of two that claim a combat, the one registered later has it. One that none claims is left to Foundry. */
export function registerTurnOrder(order: TurnOrder): () => void {
  turnOrders.add(order);
  return () => turnOrders.delete(order);
}

export function turnOrderOf(combat: Combat.Implementation | null): TurnOrder | undefined {
  return combat ? [...turnOrders].findLast((order) => order.claims(combat)) : undefined;
}

export class PrimroseCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    const order = turnOrderOf(this);
    if (!order) return super.rollInitiative(ids, options);
    const asked = [ids].flat();
    await order.roll(
      this,
      this.combatants.filter(({ id, isOwner }) => isOwner && asked.includes(id ?? "")),
    );
    return this;
  }

  override async rollNPC(options?: Combat.InitiativeOptions): Promise<this> {
    const order = turnOrderOf(this);
    if (!order) return super.rollNPC(options);
    await order.rollForGm(this);
    return this;
  }

  override async resetAll(...args: Parameters<Combat["resetAll"]>): Promise<this | undefined> {
    const result = await super.resetAll(...args);
    await turnOrderOf(this)?.reset(this);
    return result;
  }

  /** Foundry calls it without `this`. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const verdict = turnOrderOf(a.parent)?.compare(a, b) ?? 0;
    return verdict || super._sortCombatants(a, b);
  }
}
