import { serveInWorker } from './serve.js';

serveInWorker();
