// Loads source with a switch on each of its checks, so that a test can remove them one at a time. The checks are found
// in the syntax tree: each condition can be made always true or always false, each compare-and-swap a plain store, and
// each call or assignment that stands alone can be left out.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, transformSync } from 'esbuild';
import { parseAst } from 'vitest/node';

const SOURCE = fileURLToPath(new URL('../../packages/core/src', import.meta.url));
const COMPARISONS = ['===', '!==', '<', '<=', '>', '>='];
/** A removal can make a loop endless. */
const MOST_USES = 20_000;

const isJunction = ({ type, operator }) => type === 'LogicalExpression' && operator !== '??';
const isNegation = ({ type, operator }) => type === 'UnaryExpression' && operator === '!';
const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => typeof child?.start === 'number')
    .sort((a, b) => a.start - b.start);

function isCondition(node, parent) {
  if (isJunction(node) || isNegation(node)) return false;
  if (node.type === 'BinaryExpression' && COMPARISONS.includes(node.operator)) return true;
  if (parent.type === 'ArrowFunctionExpression' && parent.body === node) return swapIn(node) !== undefined;
  return parent.test === node || isJunction(parent) || isNegation(parent);
}

function swapIn(node) {
  const call = node.type === 'ChainExpression' ? node.expression : node;
  return call.callee?.property?.name === 'swapState' ? call : undefined;
}

/** Adds a line to `names` for each removal, and returns code in which {@link Switches} can make it. */
function addSwitches(code, file, names, only) {
  const text = ({ start, end }) => code.slice(start, end);
  const render = (node, parent, scope) => {
    const isFunction = node.type === 'MethodDefinition' || node.type === 'FunctionDeclaration';
    const within = isFunction ? text(node.key ?? node.id) : scope;
    const add = (change) => names.push(`${file} ${within}: ${text(node).replace(/\s+/g, ' ')} ${change}`) - 1;
    let out = '';
    let at = node.start;
    for (const child of childrenOf(node)) {
      // A shorthand property has its one name twice.
      if (child.start < at) continue;
      out += code.slice(at, child.start) + render(child, node, within);
      at = child.end;
    }
    out += code.slice(at, node.end);
    if (within === 'constructor' || (only && !only.includes(within))) return out;

    const swap = swapIn(node);
    const store = swap && `(${text(swap.callee.object)}.state = ${text(swap.arguments[1])}, true)`;
    if (isCondition(node, parent)) {
      const [yes, no] = [add(swap ? 'as a store' : 'always'), add('never')];
      return `(__switches.isOff(${yes}) ? ${store ?? true} : __switches.isOff(${no}) ? false : __switches.saw(${out}, ${no}, ${yes}))`;
    }
    if (parent.type !== 'ExpressionStatement') return out;
    if (swap) {
      const id = add('as a store');
      out = `(__switches.isOff(${id}) ? ${store} : __switches.saw(${out}, -1, ${id}))`;
    }
    const id = add('left out');
    return `void (__switches.isOff(${id}) || (__switches.saw(true, ${id}), ${out}))`;
  };
  const tree = parseAst(code);
  return code.slice(0, tree.start) + render(tree, {}, 'module');
}

class Switches {
  names = [];
  #removed = -1;
  #uses = 0;
  #felt = new Set();

  isOff(id) {
    if (id !== this.#removed) return false;
    if (++this.#uses > MOST_USES) throw new Error('endless loop');
    return true;
  }

  saw(value, feltIfTrue, feltIfFalse) {
    this.#felt.add(value ? feltIfTrue : feltIfFalse);
    return value;
  }

  /** Runs `trial` on the whole source. Returns the removals that would have changed its course. */
  whole(trial) {
    this.#felt = new Set();
    trial();
    const felt = this.#felt;
    this.#felt = new Set();
    return felt;
  }

  failsWithout(id, trial) {
    this.#removed = id;
    this.#uses = 0;
    try {
      trial();
      return false;
    } catch {
      return true;
    } finally {
      this.#removed = -1;
    }
  }

  /** The removals that make none of `trials` fail. Each must pass on the whole source. */
  unnoticed(trials) {
    const left = new Set(this.names.keys());
    for (const trial of trials) {
      for (const id of this.whole(trial)) if (left.has(id) && this.failsWithout(id, trial)) left.delete(id);
      if (left.size === 0) break;
    }
    return [...left].map((id) => this.names[id]);
  }
}

/** `path` is a file or folder of the core's source. `only` names the functions to take, if not all. */
export async function loadWithSwitches(path, { only, edit = (code) => code } = {}) {
  const root = join(SOURCE, path);
  const files = path.endsWith('.ts') ? [root] : readdirSync(root).map((file) => join(root, file));
  const switches = new Switches();
  const switched = new Map(
    files.map((file) => {
      const { code } = transformSync(edit(readFileSync(file, 'utf8')), { loader: 'ts' });
      return [file, addSwitches(code, basename(file), switches.names, only)];
    }),
  );
  const setup = (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, (file) =>
      switched.has(file.path) ? { contents: switched.get(file.path) } : undefined,
    );
  const { outputFiles } = await build({
    stdin: { contents: files.map((file) => `export * from ${JSON.stringify(file)};`).join('\n'), resolveDir: SOURCE },
    bundle: true,
    write: false,
    globalName: 'loaded',
    plugins: [{ name: 'switches', setup }],
  });
  return { switches, source: new Function('__switches', `${outputFiles[0].text}\nreturn { ...loaded };`)(switches) };
}
