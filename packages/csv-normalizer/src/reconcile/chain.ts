import type { Money } from "../money.ts";

type Values = readonly (Money | undefined)[];

/** One way in which a column of balances could follow from the amounts. */
export interface Arrangement {
  newestFirst: boolean;
  /** Each balance is the one before its row. */
  before?: boolean;
  /** The balance falls when the amount is positive. */
  against?: boolean;
}

export interface Chain {
  /** Steps from one balance to the next that add up, and in which money moved. */
  held: number;
  broken: number;
  /** The entry at which the first step broke, or -1. */
  firstBreak: number;
  /** The balance that would have stood there. */
  expected?: Money;
}

/** Enough to tell a column with a few faults from one that is no balance. */
const MOST_BREAKS = 50;

/** Follows the balance from row to row, over rows that have none, and for each account by itself. */
export function follow(amounts: Values, balances: Values, way: Arrangement, accounts?: readonly string[]): Chain {
  const chain: Chain = { held: 0, broken: 0, firstBreak: -1 };
  const states = new Map<string | undefined, { last: Money | undefined; moved: Money }>();
  for (let step = 0; step < amounts.length && chain.broken < MOST_BREAKS; step++) {
    const entry = way.newestFirst ? amounts.length - 1 - step : step;
    const state = states.get(accounts?.[entry]) ?? { last: undefined, moved: 0n };
    states.set(accounts?.[entry], state);
    const amount = way.against ? -(amounts[entry] ?? 0n) : (amounts[entry] ?? 0n);
    const balance = balances[entry];
    if (!way.before) state.moved += amount;
    if (balance !== undefined) {
      if (state.last !== undefined && state.last + state.moved !== balance) {
        if (chain.broken++ === 0) Object.assign(chain, { firstBreak: entry, expected: state.last + state.moved });
      } else if (state.last !== undefined && state.moved) chain.held++;
      state.last = balance;
      state.moved = 0n;
    }
    if (way.before) state.moved += amount;
  }
  return chain;
}

/** For rows that were sorted after the balance was worked out: all but one must start where another ends. */
export function linksUpInSomeOrder(amounts: Values, balances: Values): boolean {
  const surplus = new Map<Money, number>();
  for (const [entry, after] of balances.entries()) {
    if (after === undefined) return false;
    const before = after - (amounts[entry] ?? 0n);
    surplus.set(after, (surplus.get(after) ?? 0) + 1);
    surplus.set(before, (surplus.get(before) ?? 0) - 1);
  }
  const loose = [...surplus.values()].reduce((ends, count) => ends + Math.abs(count), 0);
  return loose <= 2 && hangsTogether(amounts, balances);
}

/** A row of zero, or a payment and its refund, leaves no loose end whatever its balance, so each must touch the rest. */
function hangsTogether(amounts: Values, balances: Values): boolean {
  const neighbours = new Map<Money, Money[]>();
  const link = (from: Money, to: Money): unknown => neighbours.get(from)?.push(to) ?? neighbours.set(from, [to]);
  for (const [entry, after = 0n] of balances.entries()) {
    const before = after - (amounts[entry] ?? 0n);
    link(before, after);
    link(after, before);
  }
  const reached = new Set([balances[0] ?? 0n]);
  for (const balance of reached) for (const next of neighbours.get(balance) ?? []) reached.add(next);
  return reached.size === neighbours.size;
}

/** For a balance that every row of a day repeats: the same, on the day's last row only. */
export function atEndOfDay(balances: Values, dates: readonly string[], newestFirst: boolean): Values | undefined {
  const step = newestFirst ? -1 : 1;
  const isLast = (entry: number): boolean => dates[entry] !== dates[entry + step];
  const repeats = balances.every((balance, entry) => isLast(entry) || balance === balances[entry + step]);
  return repeats ? balances.map((balance, entry) => (isLast(entry) ? balance : undefined)) : undefined;
}
