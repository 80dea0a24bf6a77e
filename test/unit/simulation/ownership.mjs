// The real ownership classes, with a switch on each of their checks.
import { loadWithSwitches } from '../removal.mjs';

export function loadOwnership() {
  return loadWithSwitches('ownership', {
    // So that a handful of clients can reach the bound.
    edit: (code) => code.replace(/MOST_IN_FLIGHT = \d+/, 'MOST_IN_FLIGHT = 2'),
  });
}
