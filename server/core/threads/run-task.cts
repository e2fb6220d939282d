/**
 * What every thread runs. Piscina loads its file with `require`, and Node 20 aborts the whole process if a thread is
 * ended while that loads an ES module. So this file is CommonJS, and imports the tasks itself.
 */
async function runTask({
  url,
  name,
  input,
}: {
  url: string;
  name: string;
  input: unknown;
}): Promise<unknown> {
  const task: unknown = Reflect.get(Object(await import(url)), name);
  if (typeof task !== 'function') throw new TypeError(`There is no task ${name}.`);
  return Reflect.apply(task, undefined, [input]);
}

export = runTask;
