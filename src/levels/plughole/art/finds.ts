// What the hero picks up.
import type { Picture } from '../../../maze/picture';

export const bubble: Picture = [
  '..........',
  '..........',
  '...aaaa...',
  '..aww..a..',
  '..aw...a..',
  '..a....b..',
  '..a...bb..',
  '...abbb...',
  '..........',
  '..........',
];

export const coin: Picture = [
  '..........',
  '..........',
  '....kk....',
  '...kyyk...',
  '..kywyYk..',
  '..kyyyYk..',
  '...kYYk...',
  '....kk....',
  '..........',
  '..........',
];

export const glow: Picture = [
  '..........',
  '..........',
  '....t.....',
  '....a.....',
  '..tawat...',
  '....a.....',
  '....t.....',
  '..........',
  '..........',
  '..........',
];

export const sock: Picture = [
  '................',
  '.......kkkkk....',
  '......kwwwwwk...',
  '......ksssssk...',
  '......krrrrrk...',
  '......kwwwwwk...',
  '......krrrrrk...',
  '......kwwwwwk...',
  '....kkrrrrrrk...',
  '...kbwwwwwbbk...',
  '..kbbbrrrrbbk...',
  '..kbbbwwwwbk....',
  '...kBBkkkkk.....',
  '....kk..........',
  '................',
  '................',
];

export const pearl: Picture = [
  '................',
  '.....kkkkkk.....',
  '...kkvvvvvvkk...',
  '..kvvpvppvpvvk..',
  '.kvpvpvppvpvpvk.',
  '.kvpvVVVVVVvpvk.',
  '.kvVVVVwwVVVVvk.',
  '..kVVVwwwcVVVk..',
  '..kkVVwwccVVkk..',
  '.kpPPPPccPPPPpk.',
  'kvppppppppppppvk',
  '.kvvvvvvvvvvvvk.',
  '..kkVVVVVVVVkk..',
  '....kkkkkkkk....',
  '................',
  '................',
];

export const windingKey: Picture = [
  '................',
  '................',
  '...kkk....kkk...',
  '..kyyyk..kyyyk..',
  '.kywyyykkyyyyYk.',
  '.kyykyyyyyykyYk.',
  '.kyykyyyyyykyYk.',
  '.kyyyyYyyYyyYYk.',
  '..kYYYkyYkYYYk..',
  '...kkkkyYkkkk...',
  '......kyYk......',
  '.....ksyYSk.....',
  '.....kssSSk.....',
  '......kkkk......',
  '................',
  '................',
];
