import { html, nothing, type TemplateResult } from 'lit-html';
import { isEqual, xor } from 'lodash-es';
import { type Goal, GOALS, type Goals, goalsOf } from '../../../maze/goals';
import type { Draft } from '../draft/draft';
import { checkbox } from '../fields';
import type { Workspace } from '../workspace';

const WORDS: Readonly<Partial<Record<Goal, string>>> = {
  dots: 'Take every dot',
  ghosts: 'Beat every ghost',
  survive: 'Outlast the clock',
  exit: 'Reach an exit',
};
/** The time limit that a maze gets if it has none to outlast. */
const SURVIVAL_SECONDS = 30;

/** Why a goal is offered, and the labels of the buttons that make it the only goal or add it to the others. */
const OFFERS = {
  exit: {
    why: 'An exit opens only in a maze whose goal is to reach it.',
    only: 'Win by reaching it',
    too: 'Finish the goal, then leave',
  },
  ghosts: {
    why: 'A ghost that is beaten comes back, unless the goal is to beat every ghost.',
    only: 'Win by beating every ghost',
  },
  dots: {
    why: "It has to be taken only where the goal is to take every dot, and this maze's isn't.",
    too: 'Add that to the goal',
  },
};

/** What wins the maze. All that is ticked must hold. */
export function goalForm(workspace: Workspace): TemplateResult {
  const { draft } = workspace;
  const goals = goalsOf(draft.level);
  const labelOf = (goal: Goal): string =>
    goal === 'dots' && hasTreasure(draft) ? 'Take dots and treasure' : (WORDS[goal] ?? goal);
  const toggle = (goal: Goal): void => {
    const wanted = xor(goals, [goal]);
    if (wanted.length === 0) return workspace.say('A maze needs a goal. Tick another one first.');
    const { timeLimit } = draft.level;
    const needsClock = wanted.includes('survive') && timeLimit === undefined;
    draft.set({ goal: written(wanted), timeLimit: needsClock ? SURVIVAL_SECONDS : timeLimit });
    if (needsClock) {
      workspace.say(
        `The maze now has a time limit of ${SURVIVAL_SECONDS} s to outlast. You can change it below the goal.`,
      );
    } else if (goal === 'survive' && timeLimit && !wanted.includes(goal)) {
      workspace.say(`The time limit of ${timeLimit} s stays, and running out now costs a life.`);
    }
  };
  return html`<fieldset id="level-goals">
    <legend>To win</legend>
    ${GOALS.map((goal) => checkbox(labelOf(goal), { value: goals.includes(goal), set: () => toggle(goal) }, `goal-${goal}`))}
  </fieldset>`;
}

/** Offers the goal that a tile or a ghost is made for, unless the maze has it. */
export function goalOffer(draft: Draft, goal: keyof typeof OFFERS): unknown {
  const goals = goalsOf(draft.level);
  if (goals.includes(goal)) return nothing;
  const { why, only, too }: { why: string; only?: string; too?: string } = OFFERS[goal];
  const button = (id: string, label: string | undefined, wanted: Goal[]): unknown => {
    const take = ({ target }: Event): void => {
      // The offer goes once it is taken, so the focus moves to its form first.
      (target as Element).closest('section')?.focus();
      draft.set({ goal: written(wanted) });
    };
    return label ? html`<button id=${id} @click=${take}>${label}</button>` : nothing;
  };
  const usual = isEqual(goals, ['dots']) && goal === 'exit' ? 'Take every dot, then leave' : too;
  return html`<div class="callout">
    <p>${why}</p>
    <div class="line">
      ${button(`only-${goal}`, only, [goal])} ${button(`also-${goal}`, usual, [...goals, goal])}
    </div>
  </div>`;
}

/** Whether the legend has a thing that must be taken, as a dot must. */
export function hasTreasure({ played }: Draft): boolean {
  return Object.values(played.legend ?? {}).some(({ take }) => take === 'needed');
}

/** Goals as a level writes them: in their usual order, and as briefly as can be. */
function written(wanted: readonly Goal[]): Goals | undefined {
  const goals = goalsOf({ goal: wanted });
  if (goals.length > 1) return goals;
  return goals[0] === 'dots' ? undefined : goals[0];
}
