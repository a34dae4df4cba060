// Says which folder of src may import which. `npm run lint` checks it, also for `import()` and
// types.

/** Each folder may import the folders in its list, and whatever those may import. */
const MAY_IMPORT = {
  maze: [],
  levels: [],
  engine: ['maze'],
  rules: ['engine', 'levels'],
  bot: ['rules'],
  generator: ['engine'],
  formats: ['rules', 'generator'],
  import: ['formats'],
  play: ['engine'],
  'page/ui': ['play', 'formats'],
  'page/storage': ['formats'],
  'page/backup': ['page/ui', 'page/storage'],
  'page/editor': ['page/backup', 'import', 'bot', 'generator'],
  'page/online': ['page/ui', 'page/storage', 'bot', 'server/protocol'],
  page: ['page/ui', 'page/storage', 'import', 'bot', 'generator'],
  'embed/library': ['import', 'bot'],
  embed: ['play', 'embed/library'],
  'server/protocol': ['formats'],
  server: ['bot', 'generator', 'server/protocol'],
  cli: ['server', 'embed/library'],
};
/** These may also import types, from any folder. */
const MAY_IMPORT_TYPES = ['levels'];
/** No user runs this code, so it may import anything. */
const DEVELOPMENT = '\\.test\\.ts$|^src/dev/';

/** This file has the fork's settings. Every folder but the simulation's may read it. */
const SITE = '^src/site\\.ts$';
/** A fork's files take types from these files, and may leave `type` out of the import. */
const FORK_TYPES = '^src/(engine/(level|pack)|formats/site)\\.ts$';
const SIMULATION = ['maze', 'levels', 'engine', 'rules', 'bot', 'generator'];
const ROUTES = '^src/page/routes\\.ts$';
/** This opens a game from any kind of file. Outside the editor, only it may use the importer. */
const GAME_IN_FILE = '^src/page/game-in-file\\.ts$';
/** These load on demand, through an `import()` in the routes. */
const LAZY_PARTS = ['^src/page/(backup|editor|online)/', GAME_IN_FILE];
const LIBRARY = '^src/embed/library/';

const inFolders = (folders) => `^src/(${folders.join('|')})/`;
const withImports = (folder) => [folder, ...MAY_IMPORT[folder].flatMap(withImports)];

const foldersInside = (folder) =>
  Object.keys(MAY_IMPORT)
    .filter((other) => other.startsWith(`${folder}/`))
    .map((other) => inFolders([other]));

const directions = Object.keys(MAY_IMPORT).map((folder) => ({
  name: 'wrong-direction',
  from: { path: inFolders([folder]), pathNot: [DEVELOPMENT, ...foldersInside(folder)] },
  to: {
    path: '^src/',
    pathNot: [
      inFolders(withImports(folder)),
      ...(folder === 'levels' ? [FORK_TYPES] : []),
      ...(SIMULATION.includes(folder) ? [] : [SITE]),
    ],
    ...(MAY_IMPORT_TYPES.includes(folder) && { dependencyTypesNot: ['type-only'] }),
  },
}));

const rules = [
  ...directions,
  {
    name: 'folder-without-directions',
    from: { path: '^src/', pathNot: [inFolders(Object.keys(MAY_IMPORT)), SITE, DEVELOPMENT] },
    to: { path: '^src/' },
  },
  {
    name: 'site-imports-more-than-levels',
    from: { path: SITE },
    to: {
      path: '^src/',
      pathNot: [inFolders(['levels']), FORK_TYPES],
      dependencyTypesNot: ['type-only'],
    },
  },
  {
    // A fork may edit, rename or delete any of these, and tests have a stand-in for the lists alone.
    name: 'depends-on-a-shipped-maze',
    from: { pathNot: [inFolders(['levels']), SITE] },
    to: { path: inFolders(['levels']), pathNot: '^src/levels/lists\\.ts$' },
  },
  {
    name: 'run-time-cycle',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
  {
    name: 'lazy-part-outside-routes',
    from: { path: '^src/page/', pathNot: [ROUTES, ...LAZY_PARTS, DEVELOPMENT] },
    to: { path: LAZY_PARTS },
  },
  {
    name: 'lazy-part-imported-statically',
    from: { path: ROUTES },
    to: { path: LAZY_PARTS, dynamic: false, dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'importer-in-the-first-load',
    from: { path: '^src/page/', pathNot: [...LAZY_PARTS, DEVELOPMENT] },
    to: { path: '^src/import/' },
  },
  {
    name: 'element-reaches-import',
    from: { path: '^src/embed/', pathNot: [LIBRARY, DEVELOPMENT] },
    to: { path: '^src/import/', reachable: true },
  },
  {
    name: 'node-module-in-browser-code',
    from: { path: '^src/', pathNot: ['^src/(server(?!/protocol/)|cli)/', DEVELOPMENT] },
    to: { dependencyTypes: ['core'] },
  },
  // An import that can't be followed would escape all the rules above.
  { name: 'unresolved', from: {}, to: { couldNotResolve: true } },
];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
