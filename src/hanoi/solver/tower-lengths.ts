import type { Variant } from '../rules.js';

/** The moves that take a tower across three pegs, when each disk needs `hops` moves to get there. */
export type TowerLength = (disks: number, hops: number) => bigint;

/** The powers of one number. */
interface Powers<Value> {
  power(exponent: number): Value;
  next(value: Value): Value;
  previous(value: Value): Value;
}

/** a + b√3 */
type Surd = readonly [a: bigint, b: bigint];

const POWERS_OF_THREE: Powers<bigint> = {
  power: (exponent) => 3n ** BigInt(exponent),
  next: (value) => value * 3n,
  previous: (value) => value / 3n,
};

const POWERS_OF_ONE_PLUS_ROOT_THREE: Powers<Surd> = {
  power(exponent) {
    if (exponent === 0) return [1n, 0n];
    const [a, b] = this.power(exponent >> 1);
    const square: Surd = [a * a + 3n * b * b, 2n * a * b];
    return exponent % 2 ? this.next(square) : square;
  },
  next: ([a, b]) => [a + 3n * b, a + b],
  previous: ([a, b]) => [(3n * b - a) >> 1n, (a - b) >> 1n],
};

const FURTHEST_WALK = 64;

export function towerLength(variant: Variant): TowerLength {
  if (variant === 'classic') return (disks) => (1n << BigInt(disks)) - 1n;
  if (variant === 'adjacent') {
    const power = walking(POWERS_OF_THREE);
    return (disks, hops) => (hops === 2 ? power(disks) - 1n : power(disks) >> 1n);
  }
  // This solves near(n) = 2 far(n - 1) + 1 and far(n) = 2 far(n - 1) + near(n - 1) + 2.
  const power = walking(POWERS_OF_ONE_PLUS_ROOT_THREE);
  return (disks, hops) => {
    const [a, b] = power(disks);
    return a + BigInt(hops) * b - 1n;
  };
}

/**
 * A table of 100,000 powers would take a gigabyte. Routes ask for neighbouring heights in turn,
 * so keep the last power and walk from it.
 */
function walking<Value>(powers: Powers<Value>): (exponent: number) => Value {
  let at = 0;
  let value = powers.power(0);
  return (exponent) => {
    if (Math.abs(exponent - at) > FURTHEST_WALK) [at, value] = [exponent, powers.power(exponent)];
    for (; at < exponent; at++) value = powers.next(value);
    for (; at > exponent; at--) value = powers.previous(value);
    return value;
  };
}
