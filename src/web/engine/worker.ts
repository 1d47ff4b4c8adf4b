import { expose } from 'comlink';
import * as book from './book.js';
import * as formats from './formats.js';
import * as grid from './grid.js';
import * as hitori from './hitori.js';
import * as towers from './towers.js';

// Each task takes and gives plain data, and keeps nothing, since a worker can be ended at any time.
const tasks = { ...hitori, ...formats, ...book, ...towers, ...grid };

export type Tasks = typeof tasks;

expose(tasks);
