import type { Mechanic } from './mechanic';

type HookName = Exclude<keyof Mechanic, 'isNeeded' | 'className' | 'gauges' | 'goal' | 'marks'>;

/** Each hook of a level's mechanics as one function, or undefined if none of them has it. */
export type Hooks = { readonly [Name in HookName]: Mechanic[Name] };

/** Joins mechanics once, as a level starts, so that a hook which none has costs a tick nothing. */
export function hooksOf(mechanics: readonly Mechanic[]): Hooks {
  const all = <Name extends HookName>(name: Name): NonNullable<Mechanic[Name]>[] =>
    mechanics
      .map((mechanic) => mechanic[name])
      .filter((hook): hook is NonNullable<Mechanic[Name]> => hook !== undefined);
  return {
    onLifeStart: inTurn(all('onLifeStart')),
    onEnter: inTurn(all('onEnter')),
    onTick: inTurn(all('onTick')),
    onTake: inTurn(all('onTake')),
    onCycleSwitch: inTurn(all('onCycleSwitch')),
    beforeGhostsMove: inTurn(all('beforeGhostsMove')),
    afterGhostsMove: inTurn(all('afterGhostsMove')),
    onEffect: inTurn(all('onEffect')),
    onGhostEaten: inTurn(all('onGhostEaten')),
    onExit: inTurn(all('onExit')),
    onLifeLost: inTurn(all('onLifeLost')),
    onHold: inTurn(all('onHold')),
    addToReport: inTurn(all('addToReport')),
    pacmanSpeed: chained(all('pacmanSpeed')),
    ghostSpeed: chained(all('ghostSpeed')),
    pace: chained(all('pace')),
    points: chained(all('points')),
    mayLeaveHouse: chained(all('mayLeaveHouse')),
    scatters: chained(all('scatters')),
    pacmanClasses: chained(all('pacmanClasses')),
    ghostClasses: chained(all('ghostClasses')),
    target: chained(all('target')),
    toGoal: chained(all('toGoal')),
    endPhase: chained(all('endPhase')),
    preventsMeeting: firstAnswer(all('preventsMeeting')),
    preventsBite: firstAnswer(all('preventsBite')),
    survivesBite: firstAnswer(all('survivesBite')),
    forceExit: firstAnswer(all('forceExit')),
    costsLife: firstAnswer(all('costsLife')),
    clock: firstAnswer(all('clock')),
  };
}

type Hook<Args extends unknown[], Result> = (...args: Args) => Result;

/** Runs every hook. */
function inTurn<Args extends unknown[]>(hooks: Hook<Args, void>[]): Hook<Args, void> | undefined {
  if (hooks.length < 2) return hooks.at(0);
  return (...args) => hooks.forEach((hook) => hook(...args));
}

/** Gives each hook the answer of the one before, as its usual answer. */
function chained<Subject, Answer, Rest extends unknown[]>(
  hooks: Hook<[Subject, Answer, ...Rest], Answer>[],
): Hook<[Subject, Answer, ...Rest], Answer> | undefined {
  if (hooks.length < 2) return hooks.at(0);
  return (subject, usual, ...rest) =>
    hooks.reduce((answer, hook) => hook(subject, answer, ...rest), usual);
}

/** Asks the hooks until one answers with something other than undefined or false. */
function firstAnswer<Subject, Answer>(
  hooks: Hook<[Subject], Answer>[],
): Hook<[Subject], Answer> | undefined {
  if (hooks.length < 2) return hooks.at(0);
  return hooks.reduce((earlier, later) => (subject) => {
    const answer = earlier(subject);
    return answer === undefined || answer === false ? later(subject) : answer;
  });
}
