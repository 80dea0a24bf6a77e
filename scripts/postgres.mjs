// Checks examples/transaction.mjs against the PostgreSQL that the PG* variables name. It makes only an advisory lock.
import assert from 'node:assert/strict';
import pg from 'pg';
import { runWithDeadline } from 'stallguard';
import { transaction } from '../examples/transaction.mjs';

const pool = new pg.Pool({ max: 3 });
const options = { interrupt: true, logger: { warn() {} } };
const exceeded = { code: 'ERR_DEADLINE_EXCEEDED' };

const lockAndSpin = (key) => async (client) => {
  await client.query('SELECT pg_advisory_xact_lock($1)', [key]);
  while (true) {}
};

const takeLock = (key) =>
  transaction(pool, async (client) => {
    await client.query("SET LOCAL lock_timeout = '1s'");
    await client.query('SELECT pg_advisory_xact_lock($1)', [key]);
  });

// More rounds than the pool has connections, so a leak would exhaust it.
for (let round = 0; round < 10; round++) {
  await assert.rejects(
    runWithDeadline(300, () => transaction(pool, lockAndSpin(1)), options),
    exceeded,
  );
  await takeLock(1);
}
console.log('Released from the signal: the lock is free after each of 10 interrupts.');

const careless = await pool.connect();
const onlyFinally = async () => {
  try {
    await careless.query('BEGIN');
    await lockAndSpin(2)(careless);
  } finally {
    await careless.query('ROLLBACK');
  }
};
await assert.rejects(runWithDeadline(300, onlyFinally, options), exceeded);
await assert.rejects(takeLock(2), { code: '55P03' });
console.log('Released only in `finally`: the lock is still held after an interrupt.');

careless.release(true);
await pool.end();
