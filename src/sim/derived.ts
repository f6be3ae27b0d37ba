import type { Balance } from "./balance.js";

/** Something worked out once for each Balance, which never changes. */
export function perBalance<Value>(workOut: (balance: Balance) => Value): (balance: Balance) => Value {
  const known = new WeakMap<Balance, Value>();
  let latestBalance: Balance | undefined;
  let latestValue: Value;
  return (balance) => {
    if (balance !== latestBalance) {
      latestValue = known.get(balance) ?? workOut(balance);
      known.set(balance, latestValue);
      latestBalance = balance;
    }
    return latestValue;
  };
}
