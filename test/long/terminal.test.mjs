// The real npm, and a real terminal, between the operator and the primary.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { fixture, run, until } from '../support/harness.mjs';
import { Site } from '../support/site.mjs';

const NPX = 'npx stallguard -w 1 --drain-timeout 1h server.js';
const DIRECT = 'node_modules/.bin/stallguard -w 1 server.js';
const CTRL_C = '\x03';

// bash gives its place to the script's command, so npm's signals reach that. Debian's sh stays between.
async function inTerminal(line, shell = 'sh') {
  const site = new Site();
  const env = { ...site.env, npm_config_script_shell: shell };
  const terminal = run([fixture('terminal.py')], { command: 'python3', cwd: site.current, env });
  const type = (text) => terminal.child.stdin.write(text);
  type(`${line}\n`);
  const { parent: primary } = await site.listening();
  return { site, primary, type, close: () => terminal.child.stdin.end() && terminal.exited };
}

async function underNpm(line, shell) {
  const site = new Site();
  const [command, ...args] = line.split(' ');
  const npm = run(args, { command, cwd: site.current, env: { ...site.env, npm_config_script_shell: shell } });
  return { site, npm, primary: (await site.listening()).parent };
}

async function expectDrain(site, cause) {
  const finish = await site.hold();
  await cause();
  await site.draining();
  // Nothing announces that a repeated signal was ignored.
  await sleep(250);
  expect(await finish()).toBe(200);
  await site.ended();
  expect(site.notes('listening')).toHaveLength(1);
}

async function expectSurvival(site, primary) {
  // Nor that a hang-up was. This is longer than the second for which one is remembered.
  await sleep(1500);
  expect(site.notes('listening')).toHaveLength(1);
  process.kill(primary, 'SIGHUP');
  const { pid } = await site.listening(2);
  await until(async () => (await site.request('/')).pid === pid);
}

test.each([
  [NPX, 'bash'],
  ['npm start', 'bash'],
  ['npm start', 'sh'],
])('Ctrl-C is one drain: %s, through %s', async (line, shell) => {
  const { site, type } = await inTerminal(line, shell);
  await expectDrain(site, () => type(CTRL_C));
});

test.each(['bash', 'sh'])('a second Ctrl-C ends at once, through %s', async (shell) => {
  const { site, type } = await inTerminal(NPX, shell);
  const finish = await site.hold();
  type(CTRL_C);
  await site.draining();
  // The kernel can merge a signal with npm's repeat of it, and then the repeat is still expected for a second.
  if (shell === 'bash') await sleep(1000);
  type(CTRL_C);
  await site.ended();
  expect(await finish()).toBe('closed');
});

test.each([
  ['SIGTERM', NPX, 'sh'],
  ['SIGTERM', 'npm start', 'bash'],
  ['SIGKILL', 'npm start', 'sh'],
])('%s to %s drains, through %s', async (signal, line, shell) => {
  const { site, npm } = await underNpm(line, shell);
  await expectDrain(site, () => npm.child.kill(signal));
});

test.each([NPX, DIRECT])('closing the terminal drains, and does not reload: %s', async (line) => {
  const { site, close } = await inTerminal(line);
  await expectDrain(site, close);
});

test('kill -HUP reloads in a terminal', async () => {
  const { site, primary } = await inTerminal('npm start');
  process.kill(primary, 'SIGHUP');
  const { pid } = await site.listening(2);
  await until(async () => (await site.request('/')).pid === pid);
  expect(site.running()).toContain(primary);
});

test.each([`nohup ${NPX} &`, `${DIRECT} & disown`])('it outlives the terminal, and still reloads: %s', async (line) => {
  const { site, primary, close } = await inTerminal(line);
  await close();
  await expectSurvival(site, primary);
});

test('a script can leave it in the background', async () => {
  const { site, npm, primary } = await underNpm('npm run background', 'sh');
  npm.child.stdin.end('\n');
  await until(() => npm.child.exitCode === 0);
  await expectSurvival(site, primary);
  process.kill(primary, 'SIGTERM');
});
