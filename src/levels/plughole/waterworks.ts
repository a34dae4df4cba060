import type { Level } from '../../engine/level';

/** The puzzle: each valve is close by, but only one long way round leads to it. The last one lets a crab out. */
export const waterworks: Level = {
  name: 'Waterworks',
  message:
    'Her squeak echoes in the pipes. Each valve opens the grate of its colour, and the violet pipes are joined. You cannot swim against a current, so trace your route before you dive in.',
  goal: 'exit',
  speed: 0.7,
  parSeconds: 35,
  walls: 'solid',
  colors: { wall: '#b9683a', background: '#1c2433' },
  ghosts: [{ id: 'crab', personality: 'wanderer', speed: 0.9 }],
  map: [
    '##################',
    '#   A   <  P#   E#',
    '# ### ##### # ## #',
    '# ###  a >  #  N #',
    '#v###########C####',
    '#  <  <  <  < <  #',
    '#v##b#####^## ## #',
    '# ##v#####c##^##^#',
    '# ## >  ## B     #',
    '# #####v##v##### #',
    '# ##### ## #####^#',
    '# 1#     < #1    #',
    '# ##v## ##### ##v#',
    '# ## ## ##### ## #',
    '#    ##    G     #',
    '##################',
  ],
};
