import * as v from "valibot";

export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** 32-bit FNV-1a. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** Wide enough to tell thousands of games apart. */
export function fingerprint(value: unknown): string {
  const json = JSON.stringify(value);
  const first = checksum(json);
  return first + checksum(first + json);
}

/** Nothing if the text is missing or damaged. */
export function parsed<Value>(text: string | undefined, schema: Schema<Value>): Value | undefined {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return read.success ? read.output : undefined;
}

/** A checksum, a space and JSON. */
export function sealed(value: unknown): string {
  const json = JSON.stringify(value);
  return `${checksum(json)} ${json}`;
}

/** Nothing if the text is missing or damaged. */
export function unsealed<Value>(
  text: string | undefined,
  schema: Schema<Value>,
): Value | undefined {
  const [, sum, json = ""] = /^(\w+) (.*)$/s.exec(text ?? "") ?? [];
  return sum === checksum(json) ? parsed(json, schema) : undefined;
}
