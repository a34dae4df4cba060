import { codeOf } from '../failure';

/** Whether a host leads a process group of its own. Windows has no such groups. */
export const HAS_GROUPS = process.platform !== 'win32';

/** Ends a host at once, with any programs that its modules have started. */
export function endProcessGroup(pid: number): void {
  try {
    process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch (error) {
    // A group that has already ended gives ESRCH, or on macOS EPERM.
    if (!['ESRCH', 'EPERM'].includes(codeOf(error) ?? '')) throw error;
  }
}
