import { readFileSync } from 'node:fs';
import { range } from 'lodash-es';
import { satisfies } from 'semver';

const read = (file: string) => JSON.parse(readFileSync(file, 'utf8'));
const promised: string = read('package.json').engines.node;

test('every locked package runs on every Node that package.json allows', () => {
  const allowed = range(18, 40)
    .flatMap((major) => range(40).map((minor) => `${major}.${minor}.0`))
    .filter((version) => satisfies(version, promised));
  const packages: Record<string, { engines?: { node?: string } }> =
    read('package-lock.json').packages;
  const unmet = Object.entries(packages).flatMap(([path, { engines }]) => {
    const version = allowed.find((one) => !satisfies(one, engines?.node ?? '*'));
    return version ? [`${path} doesn't run on ${version}`] : [];
  });
  expect(allowed).not.toEqual([]);
  expect(unmet).toEqual([]);
});
