// What the system allows this process.
import { posix } from 'node:path';
import { readIfPresent } from '../shared/descriptors.ts';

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
