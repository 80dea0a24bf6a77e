// What the system allows this process.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** A file's text, or nothing on a system that lacks it. */
function readIfPresent(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

function withAncestors(path: string): string[] {
  return path === '/' ? [path] : [path, ...withAncestors(posix.dirname(path))];
}

/** The CPUs that this process can keep busy. Node 20 counts the host's and ignores a container's quota. */
export function usableCpus(hostCpus: number, read: (path: string) => string = readIfPresent): number {
  const quotas = [...read('/proc/self/cgroup').matchAll(/^\d+:([^:]*):(\/.*)$/gm)].flatMap(
    ([, controllers = '', own = '/']) =>
      // A quota on any group above ours binds us too.
      withAncestors(own).map((path) => {
        const text = controllers.split(',').includes('cpu')
          ? ['quota', 'period']
              .map((name) => read(posix.join('/sys/fs/cgroup/cpu', path, `cpu.cfs_${name}_us`)))
              .join(' ')
          : read(posix.join('/sys/fs/cgroup', path, 'cpu.max'));
        const [quota, period] = text.trim().split(/\s+/);
        return Number(quota) / Number(period);
      }),
  );
  return Math.max(1, Math.floor(Math.min(hostCpus, ...quotas.filter((quota) => quota > 0))));
}

export function descriptorLimit(): number {
  return Number(/^Max open files\s+(\d+)/m.exec(readIfPresent('/proc/self/limits'))?.[1] ?? Infinity);
}
