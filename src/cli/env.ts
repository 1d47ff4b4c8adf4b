import type { Command } from 'commander';
import { HanoriError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { checkOptions } from '../core/options.js';
import { describeValue, withCommas } from '../core/text.js';
import { Episode, type EpisodeOptions } from '../research/index.js';
import { type JsonItem, jsonItems, runBatch } from './batch.js';
import { addExamples } from './command.js';
import { raiseStatus, statusOf } from './exit.js';
import { STANDARD_INPUT, sourceName } from './input.js';
import { jsonLine, write } from './output.js';

const SHAPE =
  'A request is like {"op": "reset", "env": "a", "game": "hanoi", "task": {"disks": 3}}.';

export function define(command: Command): void {
  command
    .argument(
      '[requests]',
      'JSON Lines with an "op" of reset, step or close (default: standard input)',
    )
    .action(serve);
  addExamples(command, ['hanori env examples/episode.jsonl']);
}

function serve(path: string = STANDARD_INPUT): void {
  const episodes = new Map<unknown, Episode>();
  const options = { json: true, source: sourceName(path) };
  runBatch<JsonItem>(jsonItems(path, SHAPE), options, ({ id, fields }) => {
    const { env } = fields;
    try {
      write(jsonLine({ id, env, ...answer(episodes, fields) }));
    } catch (error) {
      if (!(error instanceof HanoriError)) throw error;
      raiseStatus(statusOf(error));
      write(jsonLine({ id, env, error: { code: error.code, message: error.message } }));
    }
  });
}

/** An episode that ends is dropped at once, so a trainer need not close it. */
function answer(episodes: Map<unknown, Episode>, request: JsonItem['fields']): object {
  const { op, env, id: _id, ...rest } = request;
  if (typeof env !== 'string' && !Number.isSafeInteger(env)) {
    throw new HanoriError(
      'usage',
      `Name the episode in "env", as text or a whole number. ${SHAPE}`,
    );
  }
  if (op === 'reset') {
    if (episodes.size === LIMITS.openEpisodes && !episodes.has(env)) {
      const limit = withCommas(LIMITS.openEpisodes);
      throw new HanoriError('limit', `The limit is ${limit} open episodes. Close one first.`);
    }
    const episode = new Episode(rest as unknown as EpisodeOptions);
    episodes.set(env, episode);
    return episode.opening;
  }
  if (op === 'close') {
    episodes.delete(env);
    return {};
  }
  if (op !== 'step') {
    throw new HanoriError('usage', `The "op" is reset, step or close, not ${describeValue(op)}.`);
  }
  checkOptions(rest, { action: 'any' });
  const stepped = episodes.get(env)?.step(rest.action as string);
  if (!stepped) {
    const reason = `No episode ${describeValue(env)} is open: it has ended, or was never reset.`;
    throw new HanoriError('usage', reason);
  }
  if (stepped.terminated || stepped.truncated) episodes.delete(env);
  return stepped;
}
