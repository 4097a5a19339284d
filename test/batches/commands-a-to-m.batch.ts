import { importBatch } from '../support/batch.js';

await importBatch();
