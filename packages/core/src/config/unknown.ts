import { refuse } from '../shared/options.ts';
import { load } from './lazy.ts';

/** What other tools call our options. No spelling would lead from one to the other. */
const SYNONYMS = new Map([
  ['timeout', 'deadline'],
  ['instances', 'workers'],
]);

/** `spell` turns each of the `known` names into what the user would write in that place. */
export function refuseUnknown(what: string, name: string, known: string[], spell = (each: string) => each): never {
  const { closest } = load<typeof import('fastest-levenshtein')>('fastest-levenshtein');
  const synonym = known.find((each) => each === SYNONYMS.get(name));
  return refuse(`unknown ${what}. Did you mean ${spell(synonym ?? closest(name, known))}?`);
}
