// Outside production, Express's default handler sends an error's stack to the client. So the stuck code's frames are on
// the error only while one of the app's own error handlers has it.
const stacks = new WeakMap<object, string | undefined>();

export function hideStack(error: Error): void {
  if (!stacks.has(error)) stacks.set(error, error.stack);
  error.stack = `${error.name}: ${error.message}`;
}

export function showStack(error: Error): void {
  error.stack = stacks.get(error) ?? error.stack;
}
