// The worker of the package's element, and of the page that `npm start` serves.
import { serveJobs } from '../core/queries/worker.js';

serveJobs();
