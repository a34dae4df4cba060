import type { Pack } from '../../engine/pack';
import * as creatures from './art/creatures';
import { bubble, sock, windingKey } from './art/finds';
import { palette } from './art/palette';
import * as plumbing from './art/plumbing';
import { kelp, whirlpool } from './art/scenery';
import { lathered, rinsing, scrubbed, soap } from './art/soap';
import { submarine } from './art/toys';
import { bathTime } from './bath-time';
import { harbourPatrol } from './harbour-patrol';
import { jellyBloom } from './jelly-bloom';
import { piranhaParade } from './piranha-parade';
import { sleepingCrocs } from './sleeping-crocs';
import { theDeep } from './the-deep';
import { theOctopusKing } from './the-octopus-king';
import { waterworks } from './waterworks';

/** A game with a story and pictures of its own. `npm run bench -- difficulty` checks its mazes' order. */
export const plugholeCampaign: Pack = {
  title: 'Plughole',
  blurb:
    'Someone pulled the plug, and Duck went with the water. Steer a wind-up submarine from the bath to the bottom of the sea, and bring her home.',
  ending:
    'Under the grime the King is quite a pleasant fellow. He says sorry, and tows you both home up the pipes. By morning Duck is back on the edge of the bath, and nobody can explain the seaweed, or where all the soap went.',
  interludes: false,
  lives: 5,
  colors: { wall: '#e8f1f7', dot: '#c4f5ff', background: '#0f3a57' },
  palette,
  art: {
    pacman: submarine,
    frightened: lathered,
    recovering: rinsing,
    eaten: scrubbed,
    dot: bubble,
    energizer: soap,
    fruit: sock,
    'one-way': plumbing.current,
    'teleporter-1': plumbing.pipe,
    'gate-key-a': plumbing.roundValve,
    'gate-key-b': plumbing.squareValve,
    'gate-key-c': plumbing.diamondValve,
    'gate-a': plumbing.roundGrate,
    'gate-b': plumbing.squareGrate,
    'gate-c': plumbing.diamondGrate,
    'gate-open': plumbing.openGrate,
  },
  cast: {
    crab: {
      name: 'Nipper',
      color: '#ff9a3c',
      personality: 'chaser',
      speed: 0.6,
      art: creatures.crab,
    },
    croc: {
      name: 'Old Snore',
      color: '#52b84a',
      personality: 'chaser',
      asleep: 2,
      speed: 0.8,
      art: creatures.crocodile,
    },
    piranha: {
      name: 'Nibbles',
      color: '#35c9b0',
      personality: 'follower',
      asleep: 3,
      speed: 0.9,
      art: creatures.piranha,
    },
    shark: {
      name: 'Officer Fin',
      color: '#c3cfe0',
      personality: 'patroller',
      sight: 4,
      speed: 1.05,
      art: creatures.shark,
    },
    puffer: {
      name: 'Huff',
      color: '#b8e95e',
      personality: 'ambusher',
      speed: 0.7,
      art: creatures.pufferfish,
    },
    angler: {
      name: 'Glimmer',
      color: '#b57ef5',
      personality: 'wanderer',
      speed: 0.89,
      art: creatures.anglerfish,
    },
    king: {
      name: 'King Grime',
      color: '#f2629f',
      personality: 'chaser',
      bites: 5,
      speed: 0.9,
      art: creatures.octopus,
    },
  },
  legend: {
    N: { ghost: 'crab' },
    K: { ghost: 'croc' },
    f: { ghost: 'piranha' },
    S: { ghost: 'shark' },
    U: { ghost: 'puffer' },
    L: { ghost: 'angler' },
    Q: { ghost: 'king' },
    E: { name: 'Whirlpool', exit: true, art: whirlpool },
    h: { name: 'Kelp', blocks: 'ghosts', art: kelp },
    '+': { name: 'Spare key', take: 'optional', effect: 'life', art: windingKey },
  },
  levels: [
    bathTime,
    piranhaParade,
    waterworks,
    sleepingCrocs,
    harbourPatrol,
    jellyBloom,
    theDeep,
    theOctopusKing,
  ],
};
