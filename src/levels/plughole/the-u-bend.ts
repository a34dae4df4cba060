import type { Level } from '../../engine/level';

/** The puzzle: each valve is close by, but only one long way round leads to it. The last one lets a crab out. */
export const theUBend: Level = {
  name: 'The U-Bend',
  message:
    'Her squeak echoes in the pipes. Currents run one way, and each valve opens the grate of its colour. Trace your route before you ride it.',
  goal: 'exit',
  speed: 0.7,
  parSeconds: 35,
  walls: 'solid',
  colors: { wall: '#b9683a', background: '#1c2433' },
  map: [
    '##################',
    '#   A   <  P#   E#',
    '# ### ##### # ## #',
    '# ###  a >  #  N #',
    '#v###########C####',
    '#  <  <  <  <  < #',
    '#v##b#####^## ## #',
    '# ##v#####c##^##^#',
    '# ## >  ## B     #',
    '# #####v##v##### #',
    '# ##### ## #####^#',
    '# 1#     < #1    #',
    '# ##v## ##### ##v#',
    '# ## ## ##### ## #',
    '#    ##          #',
    '##################',
  ],
};
