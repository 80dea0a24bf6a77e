// The admin page in Chromium. Set STALLGUARD_TEST_SHOTS to a folder to keep screenshots.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { inRepo, until } from '../support/harness.mjs';
import { PLANTED, startShop } from '../support/shop.mjs';

const executablePath = spawnSync('which', ['chromium'], { encoding: 'utf8' }).stdout?.trim();
const SHOTS = process.env.STALLGUARD_TEST_SHOTS;

describe.skipIf(!executablePath)('the page', () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterAll(() => browser.close());

  async function open({ adminUrl }) {
    const page = await browser.newPage({ viewport: { width: 1100, height: 700 } });
    onTestFinished(() => page.close());
    page.faults = [];
    page.on('pageerror', (error) => page.faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && page.faults.push(message.text()));
    page.on('request', (request) => request.url().startsWith(adminUrl) || page.faults.push(request.url()));
    page.shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
    page.keep = (name) => SHOTS && page.screenshot({ path: join(SHOTS, `${name}.png`), fullPage: true });
    await page.goto(adminUrl);
    return page;
  }

  test('goes from empty to three slow routes and their lines, in light, dark and narrow', async () => {
    const app = await startShop({ workers: 2, timeout: '2s' });
    const page = await open(app);
    await page.shows('#routes', 'No requests yet');
    await page.shows('#flame', 'No stalls yet');
    await page.keep('empty');

    const connection = app.connect();
    for (let index = 0; index < 150; index++) await connection.request(`/products/${index}`);
    for (const { method, path } of [...PLANTED, ...PLANTED]) await app.request(path, { method });
    await app.request('/search?ms=60000');
    await page.shows('.stall.killed');
    await page.shows('#breakers td', 'GET /search');
    await page.shows('#config', "'GET /products/:id': { deadline:");
    const titles = PLANTED.map(({ method, route }) => `${method} ${route}`);
    expect((await page.locator('#routes td:first-child').allTextContents()).slice(0, 3)).toEqual(titles);
    for (const [index, { line }] of PLANTED.entries()) {
      await page.shows('#lines tr', new RegExp(`^${line}.*${titles[index]}`));
      await page.shows('.call', line);
    }

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.keep('light');
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await background()).not.toBe(light);
    await page.keep('dark');
    await page.setViewportSize({ width: 360, height: 700 });
    await until(async () => (await page.locator('.tick').count()) < 5);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    await page.keep('narrow');

    await page.locator('.call.route', { hasText: 'POST /login' }).click();
    expect(await page.locator('.call.route').allTextContents()).toEqual([expect.stringContaining('POST /login')]);
    expect(page.faults).toEqual([]);
  });

  test('updates while the only worker is stuck, keeps text as text, and says when the primary is gone', async () => {
    const app = await startShop({ timeout: '8s' });
    const page = await open(app);
    await page.shows('#state', 'Ready');
    app.request('/<img/src=x/onerror=alert>"?ms=60000');
    await page.shows('#state', 'Not ready: 1 of 1 workers stalled');
    await page.shows('#lines', '<img/src=x/onerror=alert>');
    const tip = () => page.locator('.stall').last().getAttribute('title');
    const before = await tip();
    expect(before).toContain('ongoing');
    await until(async () => (await tip()) !== before);
    for (const part of ['#breakers', '#routes', '#flame']) await page.shows(part, '<img/src=x/onerror=alert>');
    expect([await page.locator('img').count(), page.faults]).toEqual([0, []]);
    await app.kill();
    await page.shows('#state', 'No answer');
  });
});

test('the page carries the licences of its libraries, and no worker loads them', () => {
  expect(readFileSync(inRepo('dist/admin.html'), 'utf8')).toMatch(/d3-hierarchy\n\nCopyright/);
  expect(spawnSync('grep', ['-rl', 'd3-hierarchy', inRepo('dist')], { encoding: 'utf8' }).stdout.trim()).toBe(
    inRepo('dist/admin.html'),
  );
});
