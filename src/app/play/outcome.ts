import type { Game } from '../../engine/game';

/** How a finished game went, for the end screen. */
export function describeOutcome({ rules, setup, state }: Game): {
  heading: string;
  remark: string;
} {
  const { lastLevel } = rules;
  const title = setup.pack?.title?.trim();
  if (state.phase === 'won') {
    const every = lastLevel === 2 ? 'both mazes' : `all ${lastLevel} mazes`;
    const cleared = setup.startLevel === 1 ? every : 'the last maze';
    const remark = `You cleared ${cleared}${title ? ` of ${title}` : ''}.`;
    return { heading: 'You win!', remark: setup.pack?.levels[1] ? remark : 'Every dot is gone.' };
  }
  const reached = `You reached level ${state.level}${lastLevel ? ` of ${lastLevel}` : ''}.`;
  const left = state.remaining === 1 ? 'One dot was left.' : `${state.remaining} dots were left.`;
  return { heading: 'Game over', remark: lastLevel === 1 ? left : reached };
}
