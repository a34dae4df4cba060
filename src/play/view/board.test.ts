/** @jest-environment jsdom */
import fc from 'fast-check';
import { botInputs } from '../../bot/bot';
import { edibleAt } from '../../engine/dots';
import { Game } from '../../engine/game';
import { blitz } from '../../rules/blitz';
import { classic } from '../../rules/classic';
import { anyKeys, anySetup } from '../../dev/testing/arbitraries';
import { play, RED_ONLY, statue } from '../../dev/testing/drawn-game';
import { ownPack, repeated } from '../../engine/setup';
import { Board } from './board';
import { marksOf } from './marks';

function newBoard() {
  const root = document.createElement('div');
  const board = new Board(root);
  /** Draws, and gives each cell's classes. */
  const draw = (game: Game) => {
    board.draw(game);
    return [...root.children].map((cell) => cell.className.split(' '));
  };
  return { root, draw };
}

const CORRIDOR = `
  ##############
  #P.........G.#
  ##############`;

test('when ghosts share a cell and one leaves, the other is still drawn', () => {
  const game = play(CORRIDOR, { ghosts: [{ id: 'red' }, statue('pink')] });
  const { draw } = newBoard();
  const shared = game.red.state.cell;
  expect(draw(game)[shared]).toEqual(expect.arrayContaining(['ghost', 'ghost-red', 'ghost-pink']));
  game.trail(game.red, 1);
  const cells = draw(game);
  expect(cells[shared]).toEqual(expect.arrayContaining(['ghost', 'ghost-pink']));
  expect(cells[shared]).not.toContain('ghost-red');
  expect(cells[game.red.state.cell]).toContain('ghost-red');
});

test("a ghost's own colour goes with it, and doesn't stay on a ghost that shared its cell", () => {
  const game = play(CORRIDOR, { ghosts: [{ id: 'red', color: '#00ff00' }, statue('pink')] });
  const { root, draw } = newBoard();
  const tints = () => {
    draw(game);
    return [...root.children].flatMap((cell, index) => {
      const tint = cell.style.getPropertyValue('--own-tint');
      return tint || cell.hasAttribute('data-tinted') ? [[index, tint]] : [];
    });
  };
  expect(tints()).toEqual([[game.red.state.cell, '#00ff00']]);
  game.trail(game.red, 1);
  expect(tints()).toEqual([[game.red.state.cell, '#00ff00']]);
});

test('a dot is still drawn under a ghost, and after it', () => {
  const game = play(CORRIDOR, RED_ONLY);
  const { draw } = newBoard();
  game.trail(game.red, 1);
  const crossed = game.red.state.cell;
  expect(draw(game)[crossed]).toEqual(expect.arrayContaining(['dot', 'ghost']));
  game.trail(game.red, 1);
  expect(draw(game)[crossed]).toEqual(['cell', 'dot']);
});

test('on each tick round the end of an energizer, a ghost is drawn frightened exactly when edible', () => {
  const maze = `
    ##############
    #G.........oP#
    #.############
    ##############`;
  const charge = (ticks: number) =>
    play(maze, { ghosts: [statue('red')], energizerSeconds: ticks / 60 });
  const outcomes = new Set<string>();
  for (let ticks = 60; ticks < 90; ticks++) {
    const game = charge(ticks);
    game.until(() => game.all('ghost-eaten').length + game.all('caught').length);
    const wasEaten = game.all('ghost-eaten').length > 0;
    // The same tick of a game in which the player turned back short of the ghost.
    const twin = charge(ticks);
    twin
      .run(20)
      .tap('right')
      .until(() => twin.state.tick === game.state.tick);
    expect(newBoard().draw(twin)[twin.red.state.cell].includes('frightened')).toBe(wasEaten);
    outcomes.add(wasEaten ? 'eaten' : 'caught');
  }
  expect([...outcomes]).toEqual(['caught', 'eaten']);
});

test('drawing tick by tick matches drawing afresh, and touches only the cells that changed', () => {
  const matches = fc.property(anySetup(classic), anyKeys(240), (setup, keys) => {
    const game = new Game(setup).skipOpening();
    const { root, draw } = newBoard();
    const markup = () => [...root.children].map((cell) => cell.outerHTML);
    let classes = draw(game).map(String);
    let before = markup();
    const observer = new MutationObserver(() => {});
    observer.observe(root, { subtree: true, attributes: true, childList: true });
    for (const [tick, presses] of keys.entries()) {
      game.tick(presses);
      if (tick % 8 < 6) continue;
      classes = draw(game).map(String);
      const after = markup();
      const cells = [...root.children];
      const touched = new Set(observer.takeRecords().map(({ target }) => cells.indexOf(target)));
      const changed = [...after.keys()].filter((cell) => after[cell] !== before[cell]);
      expect(touched).toEqual(new Set(changed));
      before = after;
    }
    expect(classes).toEqual(newBoard().draw(game).map(String));
    expect(root.querySelectorAll('.pacman')).toHaveLength(1);
  });
  fc.assert(matches, { numRuns: 10 });
});

test("a score attack's refills are drawn, also after a jump in a replay, and go with its rules", () => {
  const game = new Game({ rules: blitz, pack: ownPack(blitz), startLevel: 1, seed: 1 });
  const { draw } = newBoard();
  const { floor } = game.stage.maze;
  const expectDrawn = (shown: Game) => {
    const cells = draw(shown);
    const food = (cell: number) => ['dot', 'energizer'].find((name) => cells[cell].includes(name));
    expect(floor.map(food)).toEqual(floor.map((cell) => edibleAt(shown, cell)));
  };
  for (let jumps = 0; jumps < 20; jumps++) {
    expectDrawn(game);
    for (let tick = 0; tick < 400; tick++) game.tick(botInputs(game));
  }
  expect(game.state.notes.attack!.refills.every((count) => count > 2)).toBe(true);
  expectDrawn(
    new Game({ rules: classic, pack: repeated(blitz.levels[0]), startLevel: 1, seed: 1 }),
  );
});

test('a taken thing leaves the ground that it lay on, or else bare floor', () => {
  const legend = { $: { take: 'optional' }, '%': { take: 'optional', pacmanSpeed: 2 } } as const;
  const game = play('########\n#. %$P #\n########', { legend, ghosts: [] });
  const { root, draw } = newBoard();
  expect(draw(game)[11]).toEqual(expect.arrayContaining(['take-optional', 'speeds-pacman']));
  game.trail(game.pacman, 3);
  expect(draw(game).slice(11, 13)).toEqual([
    ['cell', 'own-tile', 'tile-37', 'speeds-pacman'],
    ['cell'],
  ]);
  expect(root.children[11].dataset.symbol).toBe('%');
});

test('cells wear just the marks of the moment, and no cell is touched for nothing', () => {
  const game = play(
    `
    ###########
    #  x G G  #
    # ####### #
    #   G     #
    ##### #####
    #Ph.h  ####
    ###########`,
    {
      legend: { x: { deadly: 'pacman', pulse: [0.5, 1] }, h: { blocks: 'ghosts' } },
      ghosts: [
        { id: 'red', sight: 5 },
        { id: 'pink', sight: 3 },
        { id: 'cyan', asleep: 2 },
      ],
    },
  );
  const { root, draw } = newBoard();
  const observer = new MutationObserver(() => undefined);
  const opening = game.snapshot();
  const seen = new Set<string>();
  draw(game);
  observer.observe(root, { subtree: true, attributeFilter: ['class'] });
  for (let tick = 0; tick < 200; tick++) {
    if (tick === 150) game.restore(opening);
    const cells = draw(game.run(1));
    const marks = marksOf(game);
    for (const { className } of marks) seen.add(className);
    const worn = cells.flatMap((names, cell) =>
      names.filter((name) => seen.has(name)).map((name) => `${cell} ${name}`),
    );
    const wanted = marks.flatMap(({ cells, className }) =>
      cells.map((cell) => `${cell} ${className}`),
    );
    expect(worn.sort()).toEqual(wanted.sort());
    observer.takeRecords();
    draw(game);
    expect(observer.takeRecords()).toEqual([]);
  }
  expect([...seen].sort()).toEqual(['earshot', 'trap-off', 'trap-on', 'trap-warning', 'watched']);
});
