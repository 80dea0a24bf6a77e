import { closeSync, openSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';

/** A file's text, or nothing on a system that lacks it. */
export function readIfPresent(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

export function descriptorLimit(): number {
  return Number(/^Max open files\s+(\d+)/m.exec(readIfPresent('/proc/self/limits'))?.[1] ?? Infinity);
}

/** Whether this many more descriptors could be opened now. */
export function hasDescriptors(count: number): boolean {
  const opened: number[] = [];
  try {
    while (opened.length < count) opened.push(openSync(devNull, 'r'));
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'EMFILE';
  } finally {
    for (const fd of opened) closeSync(fd);
  }
}
