/**
 * A method that calls `listener` first. V8 puts a function that is written straight into a property in the old
 * generation, and with it everything that the function holds, so wrappers are made here.
 */
export function preceded<A extends unknown[], R>(
  method: (...args: A) => R,
  listener: (...args: A) => void,
): (...args: A) => R {
  return function (this: unknown, ...args) {
    listener(...args);
    return method.apply(this, args);
  };
}
