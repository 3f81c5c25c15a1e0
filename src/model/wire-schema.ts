import { z } from 'zod';
import { misconfigured } from './model-error.js';

/** Converting takes longer than the rest of a call's own work, and a Zod schema never changes. */
const converted = new WeakMap<z.ZodType, Record<string, unknown>>();

/**
 * The JSON Schema that the server is sent. Strict servers want closed objects with every key required and no `oneOf`,
 * so it asks for that. The answer is validated by the Zod schema itself, where `.default()` and `.refine()` still apply.
 */
export function wireSchema(schema: z.ZodType): Record<string, unknown> {
  const json = converted.get(schema) ?? convert(schema);
  converted.set(schema, json);
  if (json.type === 'object') return json;
  throw misconfigured('Servers take only an object as the output schema. Wrap it, as in z.object({ result: schema }).');
}

function convert(schema: z.ZodType): Record<string, unknown> {
  try {
    return z.toJSONSchema(schema, { target: 'draft-7', io: 'input', override: ({ jsonSchema }) => close(jsonSchema) });
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw misconfigured(`The output schema must be a Zod 4 schema of JSON data: ${cause}.`);
  }
}

function close(node: z.core.JSONSchema.BaseSchema): void {
  delete node.default;
  if (node.oneOf) {
    node.anyOf = node.oneOf;
    delete node.oneOf;
  }
  if (node.properties) {
    node.required = Object.keys(node.properties);
    node.additionalProperties = false;
  }
}
