/** As `--json` would print it, and sharing nothing that a caller could change. */
export const plainCopy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;
