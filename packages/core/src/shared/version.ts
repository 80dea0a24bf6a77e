/** Two copies of stallguard work together, in one process or as primary and worker, only if they agree on this. */
export const VERSION = '0.2';

export function versionClash(ours: string, theirs: string, found: unknown): string {
  return `${ours} has stallguard ${VERSION} and ${theirs} has ${found ?? 'an older one'}, which cannot work together`;
}
