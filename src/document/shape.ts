// The parts from which the schemas of documents and events are made.
import * as v from "valibot";

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

type Frozen<Value> = [Json] extends [Value]
  ? Value
  : Value extends string | number | boolean | null | undefined
    ? Value
    : Value extends readonly (infer Item)[]
      ? readonly Frozen<Item>[]
      : { readonly [Field in keyof Value]: Frozen<Value[Field]> };

/** The type of what a schema accepts, read-only at every depth. */
export type Shape<Schema extends v.GenericSchema> = Frozen<v.InferOutput<Schema>>;

/** An object that keeps the fields that it does not know, as a later release or a user may have added them. */
export function record<const Fields extends v.ObjectEntries>(fields: Fields): v.ObjectSchema<Fields, undefined> {
  return v.looseObject(fields) as unknown as v.ObjectSchema<Fields, undefined>;
}

export const count: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const offset: v.GenericSchema<number> = v.pipe(count, v.description("UTF-16 units into the document's text."));
export const tokenIndex: v.GenericSchema<number> = v.pipe(count, v.description("A token of the sentence, from zero."));
export const share: v.GenericSchema<number> = v.pipe(v.number(), v.description("From 0 to 1."));
export const anyJson: v.GenericSchema<unknown, Json> = v.pipe(v.any(), v.description("Any JSON value."));
export const optionalText = v.optional(v.string());
export const mark = v.optional(v.literal(true));

export const excerptSchema = record({ text: v.string(), start: offset, end: offset });
