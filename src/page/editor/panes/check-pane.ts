import { sortBy } from 'lodash-es';
import { counted } from '../../../formats/plural';
import type { Point } from '../../../maze/point';
import { describeProblem, type Problem, type Severity } from '../../../maze/problem';
import { Component, element } from '../../../play/dom';
import markup from './check-pane.html';

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];
const MOST_LISTED = 30;

/** How many there are of the worst kind of problem, notes apart. */
export function tallyOf(problems: readonly Problem[]): { severity: '' | Severity; text: string } {
  for (const severity of ['error', 'warning'] as const) {
    const { length } = problems.filter((problem) => problem.severity === severity);
    if (length > 0) return { severity, text: counted(length, severity) };
  }
  return { severity: '', text: '' };
}

/** Lists a level's problems, the worst first. Picking one goes to its cell. */
export class CheckPane extends Component {
  constructor(
    private readonly goTo: (point: Point) => void,
    prover: HTMLElement,
  ) {
    super(markup);
    this.root.append(prover);
  }

  show(problems: readonly Problem[]): void {
    const { severity, text } = tallyOf(problems);
    const verdict = this.part('verdict');
    verdict.className = severity === 'error' ? 'error' : 'fine';
    verdict.textContent =
      severity === 'error'
        ? `${text} to mend before it can be played.`
        : `Ready to play${text && `, with ${text}`}.`;
    this.part('problems').replaceChildren(...problemItems(problems, this.goTo));
  }

  /** Brings the list into view, with the focus on its first problem. */
  reveal(): void {
    this.part('verdict').scrollIntoView({ block: 'center' });
    this.part('problems').querySelector('button')?.focus();
    this.part('verdict').animate({ opacity: [0, 1] }, 500);
  }
}

/** List items for the first problems, the worst first. With `goTo`, those with a place are buttons. */
export function problemItems(
  problems: readonly Problem[],
  goTo?: (point: Point) => void,
): HTMLElement[] {
  const worst = sortBy(problems, ({ severity }) => SEVERITIES.indexOf(severity)).slice(
    0,
    MOST_LISTED,
  );
  const items = worst.map((problem) => {
    const { row, column = 1, severity } = problem;
    const text = element(goTo && row ? 'button' : 'span', '', describeProblem(problem));
    if (goTo && row) text.onclick = () => goTo({ x: column - 1, y: row - 1 });
    return element('li', severity, element('b', '', severity), text);
  });
  const more = problems.length - MOST_LISTED;
  return more > 0 ? [...items, element('li', '', `And ${more} more.`)] : items;
}
