import { ModelError } from '../../../src/model/model-error.js';
import { shippedPrompts } from '../../helpers/shipped-prompts.js';
import type { Run } from './run.js';

/** A weak model's unusable output still shows that the server took the schema. Any other fault is a failure. */
export async function checkSchemas({ model, note }: Run): Promise<boolean> {
  let allAccepted = true;
  for (const { name, call } of shippedPrompts) {
    try {
      note(JSON.stringify(await call(model)));
      console.log(`Schema of the ${name}: accepted`);
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      const accepted = error.code === 'model_output_invalid';
      console.log(`Schema of the ${name}: ${accepted ? 'accepted' : 'FAILED'}; ${error.code}: ${error.message}`);
      allAccepted &&= accepted;
    }
  }
  return allAccepted;
}
