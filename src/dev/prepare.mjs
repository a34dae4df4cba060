// npm runs this after installing in a checkout, before packing, and when installing from git.
import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env, execPath, platform } = process;
const node = (...args) => execFileSync(execPath, args, { stdio: 'inherit' });

// To install from git, npm runs `npm install` in a temporary clone. With --global, npm 11 makes that
// inner install global too: it leaves out the build's packages, and puts a link to the clone, which
// is about to be deleted, where the package should go. Both are put right here.
// The link would also displace the server's packages while they are being unpacked. So package.json
// bundles one package, since npm unpacks a package that has a bundle before its other dependencies.
if (env.npm_config_global === 'true' || env.npm_config_location === 'global') {
  if (!existsSync('node_modules/esbuild')) {
    const here = ['--global=false', '--location=project', '--prefix=.'];
    node(env.npm_execpath, 'ci', ...here, '--include=dev', '--ignore-scripts', '--no-audit');
  }
  const modules = platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const target = join(env.npm_config_global_prefix, modules, env.npm_package_name);
  const isLink = existsSync(target) && lstatSync(target).isSymbolicLink();
  if (env._PACOTE_NO_PREPARE_ && isLink && realpathSync(target) === realpathSync('.')) {
    unlinkSync(target);
    mkdirSync(target);
  }
}

// `npm ci --omit=dev` in a checkout installs only what an earlier build needs in order to run.
// Packing, or installing the checkout into another project, still fails without a build.
const isOwnInstall =
  ['ci', 'install'].includes(env.npm_command) &&
  realpathSync(env.npm_config_local_prefix) === realpathSync('.');
if (isOwnInstall && !existsSync('node_modules/esbuild')) {
  console.log(
    'The build is skipped, since its packages were left out. To build, run "npm ci --include=dev".',
  );
} else {
  node('build.mjs');
}
