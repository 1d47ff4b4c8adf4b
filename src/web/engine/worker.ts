import { expose } from 'comlink';
import { speak } from '../../core/language.js';
import { spellOptionsAs } from '../../core/text.js';
import * as hitori from './hitori.js';
import { readLink } from './links.js';

type Task = (...args: unknown[]) => unknown;

/** A module that is fetched when one of its tasks first runs, and so is no part of a link's load. */
function later<Module extends object>(load: () => Promise<Module>): Module {
  const taskNamed =
    (name: string): Task =>
    async (...args) =>
      ((await load()) as Record<string, Task>)[name](...args);
  return new Proxy({} as Module, { get: (_, name: string) => taskNamed(name) });
}

// Each task takes and gives plain data, and keeps nothing, since a worker can be ended at any time.
const tasks = {
  speak,
  readLink,
  ...hitori,
  formats: later(() => import('./formats.js')),
  setting: later(() => import('./setting.js')),
  drills: later(() => import('./drills.js')),
  print: later(() => import('./pdf.js')),
  picture: later(() => import('./picture.js')),
  towers: later(() => import('./towers.js')),
  written: later(() => import('./review.js')),
  grid: later(() => import('./grid.js')),
};

export type Tasks = typeof tasks;

spellOptionsAs(null);
expose(tasks);
