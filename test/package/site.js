// A site on this machine with Chromium to visit it, for the length of a test file.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, before } from 'node:test';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/lib/browsers.ts';

const TYPES = { '': 'text/html', '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/**
 * Returns a function that serves `files`, by path, and opens `/` in a tab with a storage of its own. A file may be a
 * function that answers an upload.
 */
export function useSite() {
  let browser, server, served;
  before(async () => {
    server = createServer(async (request, response) => {
      const [path] = request.url.split('?');
      const file = served[path];
      const { status, body } =
        typeof file === 'function'
          ? await file(await text(request))
          : { status: file ? 200 : 204, body: file };
      response.writeHead(status, { 'content-type': `${TYPES[extname(path)]}; charset=utf-8` });
      response.end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    browser = await puppeteer.launch(chromiumOptions());
  });
  after(async () => {
    await browser.close();
    server.close();
  });

  return async (test, files, viewport = { width: 1280, height: 800 }) => {
    served = files;
    const context = await browser.createBrowserContext();
    test.after(() => context.close());
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await page.setViewport(viewport);
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return { page, faults };
  };
}
