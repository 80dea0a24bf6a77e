/** Kills a worker along with the commands that it started, which share its process group. */
export function killGroup(pid: number): void {
  try {
    process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
  } catch {
    // The group is already empty.
  }
}
