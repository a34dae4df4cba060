// The emoji that are offered for each kind of picture. All are from 2019 or earlier, so that older phones have them.
import type { OwnTile } from '../../../maze/own-tiles';

const SETS = {
  hero: '🐭 🐱 🐶 🦊 🐸 🐵 🐼 🐰 🐷 🐧 🐥 🦉 🙂 😎 🤠 🧙 🧑‍🚀 🕵️ 🧚 🤖 🐙 🦄 🚀 🛸',
  foe: '🐈 🐕 🐺 🐍 🦇 🕷️ 🦂 🐝 🦀 🦈 🦑 🐊 🦖 🐉 👻 💀 🎃 🧟 🧛 👹 👾 👽 🤖 👮',
  scared: '😱 😨 😰 🥶 😵 😭 🥺 🙀 🙈 🐔 🐁 💧 🧊 🏳️ 🐌 🍬',
  eaten: '👀 💨 💫 ✨ ☁️ 👼 🦴 🕊️',
  dot: '🧀 🍪 🍬 🍩 🥕 🌰 🍓 🥜 🦴 🐟 🐛 🍯 ⭐ ✨ 💎 💰 🔩 🎵 🌸 🍀 🍂 ❄️ 💧 🐚',
  power: '⚡ 🔥 🌟 💥 🌶️ 🍄 🧪 🔮 🔋 ☕ 🗡️ 🛡️ 🔦 🧄 ❤️ 🌙',
  fruit: '🍒 🍓 🍑 🍎 🍇 🍋 🍐 🍉 🍌 🍍 🥝 🥥 🍰 🍕 🍦 🎁 👑 🏆 💍 🔔 🗝️ 💎 🎈 🧸',
  wall: '🧱 🌲 🌳 🌴 🌵 🎋 ⛰️ 🌊 ☁️ 🧊 🔥 📦 📚 🏠 🏢 🍫',
  trap: '🔥 ⚡ 🌵 💣 ☠️ 🕳️ ⚔️ 🗡️ 🌋 🕸️ ☢️ 🧨 🐍 🦔 🌪️ ⚙️',
  exit: '🚪 🏠 🏰 ⛺ 🕳️ 🏁 🚩 🚀 🛸 ⛵ 🚁 🌀 🌈 🛏️ 🚂 🎪',
  treasure: '💎 💰 👑 🏆 💍 🗝️ 📜 🎁 🧀 🥚 🐑 🐣 🌷 🍄 📦 ⭐',
  effect: '❄️ 🧊 ⚡ 👟 💨 🌿 🎩 🕶️ ❤️ 💖 ⏰ ⏳ 🌶️ 🧪 🔮 🔔',
  ground: '🌊 💧 🌿 🌾 🍂 🕸️ 🍯 🧊 ☁️ 🐾 🌼 🍄 🚧 ⛓️ 🛑 💨',
  arrow: '➡️ ⬅️ ⬆️ ⬇️ 👉 👈 👆 👇 ⏩ ⏪ ⏫ ⏬ ▶️ ◀️ 🔼 🔽',
  teleporter: '🌀 🕳️ 🔮 🚪 🌌 🛸 ✨ 🎩 🍄 ⛲ 🚇 💫 🔴 🟢 🔵 🟣',
  key: '🔑 🗝️ 💳 🎫 🔧 🔨 🧲 💡 🔋 🧩 ✂️ 🔔 🔴 🟢 🔵 🟡',
  gate: '🚪 🔒 🔓 🚧 ⛓️ ⛩️ 🧱 🛑 🌵 🧊 🕸️ 🐲 🟥 🟩 🟦 🟨',
};

export type EmojiSet = keyof typeof SETS;

export function emojiIn(set: EmojiSet): string[] {
  return SETS[set].split(' ');
}

export function emojiSetOf({ exit, deadly, effect, take, blocks }: OwnTile): EmojiSet {
  if (exit) return 'exit';
  if (deadly) return 'trap';
  if (effect) return 'effect';
  if (take) return 'treasure';
  return blocks === 'all' ? 'wall' : 'ground';
}

export const EMOJI_SETS = Object.keys(SETS) as EmojiSet[];
