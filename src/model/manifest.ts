import * as v from "valibot";
import { RolecastError } from "../document/error.js";

/** The version of the model folder's layout that this release writes. */
export const MODEL_FORMAT = 2;
export const MANIFEST_FILE = "manifest.json";

/** A plain file name, so that a manifest cannot point outside its folder. */
const fileName = v.pipe(v.string(), v.regex(/^\w[\w.-]*$/, "a plain file name"));

const filesSchema = v.record(fileName, v.object({ bytes: v.number(), sha256: v.string() }));
const baseSchema = v.object({ model: v.string(), commit: v.string(), files: filesSchema });

/** A pretrained encoder on Hugging Face, pinned. */
export type BaseEncoder = v.InferOutput<typeof baseSchema>;

export const manifestSchema = v.object({
  format: v.picklist([1, MODEL_FORMAT]),
  name: v.string(),
  version: v.string(),
  architecture: v.picklist(["bilstm", "transformer", "dcrf"]),
  language: v.string(),
  /** In a model of many: those that it was trained on. */
  languages: v.optional(v.array(v.string())),
  licence: v.string(),
  corpus: v.object({ name: v.string(), credit: v.string(), sentences: v.number(), predicates: v.number() }),
  /** The model that supplies syntax when the input has none: a name, a URL, or a path from this folder. */
  parser: v.optional(v.string()),
  roles: v.array(v.string()),
  /** Rolesets that take no arguments in the training corpus. */
  auxiliaries: v.array(v.string()),
  recipe: v.record(v.string(), v.unknown()),
  /** Percentages, each under a name that says what was measured. */
  scores: v.record(v.string(), v.number()),
  /** In a model that holds only an adapter and heads: the encoder to merge them with. */
  base: v.optional(baseSchema),
  files: filesSchema,
});

/** A model's card and the list of its files. */
export type Manifest = v.InferOutput<typeof manifestSchema>;

/** Parses one of a model's JSON files, and refuses it by name when it does not match the schema. */
export function parseModelJson<Schema extends v.GenericSchema>(
  schema: Schema,
  bytes: Uint8Array,
  file: string,
): v.InferOutput<Schema> {
  try {
    return v.parse(schema, JSON.parse(new TextDecoder().decode(bytes)), { abortEarly: true });
  } catch (cause) {
    const path = v.isValiError(cause) ? v.getDotPath(cause.issues[0]) : null;
    const reason = `${path ? `${path}: ` : ""}${(cause as Error).message}`;
    throw new RolecastError("model-damaged", `the file is cut off or damaged (${reason})`, { file, cause });
  }
}

export function parseManifest(bytes: Uint8Array, file: string): Manifest {
  const { format } = parseModelJson(v.object({ format: v.number() }), bytes, file);
  if (format > MODEL_FORMAT) {
    const message = `the model has the newer format ${format}, and this release reads up to ${MODEL_FORMAT}; upgrade rolecast`;
    throw new RolecastError("model-too-new", message, { file });
  }
  return parseModelJson(manifestSchema, bytes, file);
}
