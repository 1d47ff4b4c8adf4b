import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Command, Option } from 'commander';
import serveStatic from 'serve-static';
import { HanoriError } from '../core/errors.js';
import { addExamples } from './command.js';
import { exportSite } from './export-site.js';
import { whole } from './options.js';
import { flush, notice, write } from './output.js';
import { packageFile } from './package.js';
import { systemReason } from './system-errors.js';

const SITE = fileURLToPath(packageFile('dist/web'));
const sendFile = serveStatic(SITE);
const DEFAULT_PORT = 4266;
const LOOPBACK = '127.0.0.1';

interface PlayOptions {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
  readonly export?: string;
}

export function define(command: Command): void {
  const port = new Option('--port <number>', 'port to serve on; 0 picks a free one');
  const site = new Option('--export <directory>', 'write the static site instead of serving it');
  command
    .description(
      `Serve the web app at http://${LOOPBACK}:${DEFAULT_PORT} and open it in your browser. ` +
        'A browser keeps saved games by address, so keep to one port.',
    )
    .addOption(port.default(DEFAULT_PORT).argParser(whole('--port', 0, 65_535)))
    .option('--host <address>', 'address to serve on; 0.0.0.0 lets your network in', LOOPBACK)
    .option('--no-open', 'do not open a browser')
    .addOption(site.conflicts(['port', 'host']))
    .action(async (options: PlayOptions) => {
      if (!existsSync(join(SITE, 'index.html'))) {
        throw new HanoriError('io', 'The web app is not built. Run "npm run build" first.');
      }
      if (options.export === undefined) await serve(options);
      else exportSite(SITE, options.export);
    });
  addExamples(command, ['hanori play --export site']);
}

/** A classroom shares one server, so no request may end it. */
function answer(request: IncomingMessage, response: ServerResponse): void {
  function refuse(status = 404, headers = {}): void {
    if (response.headersSent) response.destroy();
    else response.writeHead(status, { ...headers, 'content-length': 0 }).end();
  }
  try {
    sendFile(request, response, (error) => refuse(error?.status, error?.headers));
  } catch {
    refuse(400);
  }
}

async function serve({ port, host, open }: PlayOptions): Promise<void> {
  // To Node an empty host means every interface, which an unset shell variable must not ask for.
  if (host === '') throw new HanoriError('usage', '--host takes an address, such as 0.0.0.0.');
  const server = createServer(answer);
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
  if (!open) return;
  const { default: openBrowser } = await import('open');
  await openBrowser(addresses[0]).catch(() =>
    notice('Cannot start a browser. Open the address yourself.'),
  );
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
