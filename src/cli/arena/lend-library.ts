// Lets a module import 'gridchomp' where the package isn't installed, as with a global command.
import { readFileSync } from 'node:fs';
import nodeModule from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { attempt, isError, once } from 'lodash-es';

const PACKAGE = 'gridchomp';
/** The library that was built with this command. */
export const OWN_LIBRARY = join(__dirname, '../library.js');

type Resolve = (name: string, context: object) => object;
/** Node has had these since 22.15. */
const { registerHooks } = nodeModule as {
  registerHooks?: (hooks: {
    resolve(name: string, context: object, next: Resolve): object;
  }) => void;
};

const lend = once((): void => {
  const lent = { url: pathToFileURL(OWN_LIBRARY).href, shortCircuit: true };
  if (registerHooks) {
    registerHooks({
      resolve: (name, context, next) => (name === PACKAGE ? lent : next(name, context)),
    });
    return;
  }
  const hooks = `export const resolve = (name, context, next) =>
    name === '${PACKAGE}' ? ${JSON.stringify(lent)} : next(name, context);`;
  nodeModule.register(`data:text/javascript,${encodeURIComponent(hooks)}`);
});

export function lendLibrary(file: string): void {
  const isInstalled = !isError(attempt(() => nodeModule.createRequire(file).resolve(PACKAGE)));
  if (isInstalled) return;
  // Without `registerHooks`, lending starts a thread, so it is skipped unless the file names the package.
  if (registerHooks || readFileSync(file, 'utf8').includes(PACKAGE)) lend();
}
