import { inspect } from 'node:util';

let subject;

process.on('disconnect', () => process.exit());
process.on('message', async ({ method, argument }) => {
  try {
    let result;
    if (method === 'open') subject = await (await import(process.argv[2])).open(argument);
    else result = await subject[method](argument);
    process.send({ result }, () => method === 'close' && process.exit());
  } catch (error) {
    process.send({ error: inspect(error) });
  }
});
