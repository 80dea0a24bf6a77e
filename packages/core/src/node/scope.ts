// Reads the private variables of one of Node's modules from the closure of a public function, through the inspector.
import type { Session } from 'node:inspector';

/** Not an import, which throws at load time on a Node built without the inspector. */
export const loadInspector = (): typeof import('node:inspector') => process.getBuiltinModule('node:inspector');

/** A session on its own thread answers before `post` returns. */
function call<T>(session: Session, method: string, params: object): T {
  let answer: unknown;
  session.post(method, params, (error, result) => {
    answer = error ?? result;
  });
  if (answer instanceof Error) throw answer;
  return answer as T;
}

/** Throws unless each variable in `shape` has that `typeof`. */
export function scopeOf<T>(session: Session, fn: object, shape: Partial<Record<keyof T, string>>): T {
  const key = Symbol.for('stallguard.scope');
  const expression = `globalThis[Symbol.for('${key.description}')]`;
  const objectGroup = 'stallguard';
  const box: { fn: object; scope?: Record<string, unknown> } = { fn };
  Object.defineProperty(globalThis, key, { value: box, configurable: true });
  try {
    type Remote = { objectId: string };
    const { result } = call<{ result: Remote }>(session, 'Runtime.evaluate', {
      expression: `${expression}.fn`,
      objectGroup,
    });
    const { internalProperties } = call<{ internalProperties: { name: string; value: Remote }[] }>(
      session,
      'Runtime.getProperties',
      { objectId: result.objectId, ownProperties: true },
    );
    call(session, 'Runtime.callFunctionOn', {
      objectId: internalProperties.find(({ name }) => name === '[[Scopes]]')?.value.objectId,
      functionDeclaration: `function () { ${expression}.scope = this[0].object }`,
    });
  } finally {
    Reflect.deleteProperty(globalThis, key);
    call(session, 'Runtime.releaseObjectGroup', { objectGroup });
  }
  for (const [name, type] of Object.entries(shape)) {
    if (typeof box.scope?.[name] !== type) throw new Error(`this Node has no ${name}`);
  }
  return box.scope as T;
}
