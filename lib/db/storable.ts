/** A JSON reviver. Postgres stores neither NUL nor half a surrogate pair, and people's files and notes hold both. */
export function reviveStorable(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/[\0\p{Surrogate}]/gu, '\uFFFD') : value;
}

/** `value` as it will come back from a JSON column. */
export function storable<T>(value: T): T {
  const text = JSON.stringify(value);
  // NUL and half a pair are written as escapes, and a reviver makes parsing several times slower.
  return JSON.parse(text, text.includes('\\u') ? reviveStorable : undefined);
}
