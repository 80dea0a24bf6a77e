// Loaded by `--require` ahead of an unchanged entry file, in each worker.
import { joinPrimary } from '../config/apply.ts';

// The app's own threads and child processes inherit these flags, and are not our workers.
const index = process.execArgv.findIndex((flag) => /^--require=.*[\\/]dist[\\/]preload\.cjs$/.test(flag));
if (index >= 0) process.execArgv.splice(index, 1);

joinPrimary();
