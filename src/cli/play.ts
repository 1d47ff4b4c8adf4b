import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Command, Option } from 'commander';
import sirv from 'sirv';
import { HanoriError } from '../core/errors.js';
import { addExamples } from './command.js';
import { whole } from './options.js';
import { flush, notice, write } from './output.js';
import { packageFile } from './package.js';
import { systemReason } from './system-errors.js';

const SITE = fileURLToPath(packageFile('dist/web'));
const DEFAULT_PORT = 4266;
const LOOPBACK = '127.0.0.1';
const APP_SIGNATURE = '<meta name="application-name" content="Hanori"';

interface PlayOptions {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
  readonly export?: string;
}

export function define(command: Command): void {
  command
    .description(
      `Serve the web app at http://${LOOPBACK}:${DEFAULT_PORT} and open it in your browser. ` +
        'A browser keeps saved games by address, so keep to one port.',
    )
    .addOption(
      new Option('--port <number>', 'port to serve on; 0 picks a free one')
        .default(DEFAULT_PORT)
        .argParser(whole('--port', 0, 65_535)),
    )
    .option('--host <address>', 'address to serve on; 0.0.0.0 lets your network in', LOOPBACK)
    .option('--no-open', 'do not open a browser')
    .addOption(
      new Option('--export <directory>', 'write the static site instead of serving it').conflicts([
        'port',
        'host',
      ]),
    )
    .action(async (options: PlayOptions) => {
      if (!existsSync(join(SITE, 'index.html'))) {
        throw new HanoriError('io', 'The web app is not built. Run "npm run build" first.');
      }
      if (options.export === undefined) await serve(options);
      else exportSite(options.export);
    });
  addExamples(command, ['hanori play --export site']);
}

function exportSite(directory: string): void {
  if (directory === '') throw new HanoriError('usage', '--export takes the name of a directory.');
  try {
    const taken = holdsApp(directory) ? undefined : firstClash(directory);
    if (taken) {
      throw new HanoriError('usage', `${taken} is another site's file. Choose another directory.`);
    }
    cpSync(SITE, directory, { recursive: true });
  } catch (error) {
    if (error instanceof HanoriError) throw error;
    throw new HanoriError('io', `Cannot write ${directory}: ${systemReason(error)}.`);
  }
  notice(`Wrote the site to ${directory}. Any web host can serve it, under any path.`);
}

function holdsApp(directory: string): boolean {
  const page = join(directory, 'index.html');
  return existsSync(page) && readFileSync(page, 'utf8').includes(APP_SIGNATURE);
}

/** Only the top level can clash: every name in assets/ has a hash in it. */
function firstClash(directory: string): string | undefined {
  return readdirSync(SITE, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => join(directory, name))
    .find((path) => existsSync(path));
}

async function serve({ port, host, open }: PlayOptions): Promise<void> {
  // To Node an empty host means every interface, which an unset shell variable must not ask for.
  if (host === '') throw new HanoriError('usage', '--host takes an address, such as 0.0.0.0.');
  // `dev` reads the directory at each request, so the app survives an upgrade under a running server.
  const server = createServer(sirv(SITE, { dev: true, etag: true }));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const inUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const reason = inUse
      ? `it is in use. If Hanori is running already, open ${addressOf(host, port)}; ` +
        'otherwise choose another with --port'
      : systemReason(error);
    throw new HanoriError('io', `Cannot serve on port ${port} of ${host}: ${reason}.`);
  }
  const bound = server.address() as AddressInfo;
  const addresses = reachableHosts(bound.address).map((name) => addressOf(name, bound.port));
  write(`${addresses.join('\n')}\n`);
  flush();
  notice('Serving the app. Stop with Ctrl-C.');
  if (open) openBrowser(addresses[0]);
}

/** "Every interface" is not an address that a phone can type, so list the real ones. */
function reachableHosts(bound: string): string[] {
  if (bound !== '0.0.0.0' && bound !== '::') return [bound];
  const outward = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return [LOOPBACK, ...outward.map(({ address }) => address)];
}

function addressOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

function openBrowser(address: string): void {
  const openers: Record<string, string> = { darwin: 'open', win32: 'explorer.exe' };
  spawn(openers[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => notice('Cannot start a browser. Open the address yourself.'))
    .unref();
}
