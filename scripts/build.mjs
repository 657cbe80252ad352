// `npm run build [-- server|pages]`, and the `prepare` step of `npm pack` and of an install from git.
import fs from 'node:fs';
import path from 'node:path';
import { freshen, root } from './freshen.mjs';

const { npm_lifecycle_event: event, npm_command: command, INIT_CWD: calledFrom = root } = process.env;
const packing = event === 'prepare' && ['pack', 'publish'].includes(command);
const calledInside = !path.relative(root, calledFrom).startsWith('..');

// For a global install from git, npm links the package to its temporary clone and then deletes the clone.
const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global: isGlobal, npm_config_install_links: copies } = process.env;
if (event === 'prepare' && fromGit && isGlobal === 'true' && copies !== 'true') {
  console.error('holdout: to install globally from git, add --install-links to this npm command.');
  process.exit(1);
}

// npm also runs `prepare` after a plain install in the checkout, where building can wait until it is needed.
if (event === 'prepare' && !packing && calledInside) process.exit(0);

// Chunks of earlier builds stay in dist/, since a running arena may still load them, but they must not ship.
if (packing) fs.rmSync(path.join(root, 'dist'), { recursive: true, force: true });

const names = process.argv.slice(2);
await freshen(names.length > 0 ? names : ['server', 'pages']);
