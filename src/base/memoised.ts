/** Works each value out once. With a WeakMap as `known`, it keeps no key alive. */
export function memoised<Key, Value>(
  compute: (key: Key) => Value,
  known: {
    has(key: Key): boolean;
    get(key: Key): Value | undefined;
    set(key: Key, value: Value): unknown;
  } = new Map<Key, Value>(),
): (key: Key) => Value {
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key)!;
  };
}
