// The built module in Chromium, with the CPU throttled four times.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../setup/browsers.js';
import { quantile, range, round, spread } from './kit.js';

/** A quick player's time to look before a click. */
const PAUSE_MS = 300;
/** How long a finger stays down. Times count from its lifting. */
const PRESS_MS = 80;

/** Runs in the page. `painted` resolves with the time just after the next frame. */
const PAGE = `<!doctype html><body style="margin:0"><script>
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const afterClick = (type) => new Promise((done) => {
    let start;
    addEventListener('click', (event) => (start = event.timeStamp), { once: true, capture: true });
    addEventListener(type, async () => done({ start, ms: (await painted()) - start }), { once: true });
  });
  // Cancels a long search after a while, and gives the time until the worker says that it has stopped.
  let worker;
  window.Worker = class extends Worker { constructor(...args) { super(...args); worker = this; } };
  async function cancel(ms) {
    const game = Object.assign(document.querySelector('gaps-solitaire'), { mode: 'one-deal', deal: 10001 + ms });
    const sleep = (time) => new Promise((done) => setTimeout(done, time));
    await game.updateComplete;
    await sleep(900);
    if (await Promise.race([game.hint(), sleep(ms)])) return null;
    const start = performance.now();
    game.paused = true;
    game.paused;
    await new Promise((done) => worker.addEventListener('message', done, { once: true }));
    game.paused = false;
    return performance.now() - start;
  }
  async function load(deal) {
    const game = Object.assign(document.createElement('gaps-solitaire'), { deal, style: 'height:100vh' });
    document.body.append(game);
    await import('/gaps-solitaire.js');
    await game.ready;
    return (await painted()) - performance.getEntriesByName(location.origin + '/gaps-solitaire.js')[0].responseEnd;
  }
</script>`;

async function visit(browser, url, deal) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 390, height: 844 });
  await page.goto(url);
  // A new window keeps Chromium's own processes busy for a while.
  await setTimeout(1500);
  await page.emulateCPUThrottling(4);
  const playable = await page.evaluate(`load(${deal})`);
  const clickAndWait = async (selector, type) => {
    await setTimeout(PAUSE_MS);
    await page.evaluate(`window.outcome = afterClick('${type}'); 0`);
    await page.click(`gaps-solitaire >>> ${selector}`, { delay: PRESS_MS });
    return page.evaluate('outcome');
  };
  const hint = await clickAndWait('[data-action=hint]', 'gaps-hint');
  const longest = await page.evaluate(
    `Math.max(0, ...tasks.filter((task) => task.startTime + task.duration > ${hint.start}).map((task) => task.duration))`,
  );
  const tap = await clickAndWait('.hint[data-card]', 'gaps-move');
  await context.close();
  return { playable, hint: hint.ms, tap: tap.ms, longest };
}

async function cancelling(browser, url) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.evaluate('load(1)');
  const delays = [];
  for (const step of range(5, 25)) delays.push(await page.evaluate(`cancel(${step * 7})`));
  const times = delays.filter((delay) => delay !== null);
  console.log(`cancelling ${times.length} searches in a worker, unthrottled: ${spread(times)}`);
  await page.close();
}

async function browser() {
  const server = createServer(({ url }, response) => {
    if (url.endsWith('.js')) {
      return response
        .writeHead(200, { 'content-type': 'text/javascript' })
        .end(readFileSync('dist/gaps-solitaire.js'));
    }
    const policy = url === '/no-worker' ? { 'content-security-policy': "worker-src 'none'" } : {};
    return response.writeHead(200, { 'content-type': 'text/html', ...policy }).end(PAGE);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const chromium = await puppeteer.launch(chromiumOptions());
  try {
    await cancelling(chromium, `http://127.0.0.1:${server.address().port}/worker`);
    for (const path of ['worker', 'no-worker']) {
      const visits = [];
      for (const deal of range(1, 15)) {
        visits.push(await visit(chromium, `http://127.0.0.1:${server.address().port}/${path}`, deal));
      }
      const figure = (name) =>
        [0.5, 1]
          .map((share) =>
            round(
              quantile(
                visits.map((each) => each[name]),
                share,
              ),
            ),
          )
          .join(' / ');
      console.log(
        `${await chromium.version()} at 4× throttling, 390×844, ${path}, 15 cold loads, median / slowest in ms:\n `,
        `playable ${figure('playable')}; first hint ${figure('hint')}; tap ${figure('tap')};`,
        `${visits.filter(({ longest }) => longest).length} hints had a task over 50 ms`,
      );
    }
  } finally {
    await chromium.close();
    server.close();
  }
}

export const sections = { browser };
