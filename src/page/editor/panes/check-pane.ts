import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { sortBy } from 'lodash-es';
import { counted } from '../../../formats/plural';
import { NO_WAY_TO_WIN } from '../../../formats/winning/goal-errors';
import type { Point } from '../../../maze/point';
import {
  countProblems,
  describeProblem,
  isError,
  type Problem,
  type Severity,
} from '../../../maze/problem';
import type { Workspace } from '../workspace';
import { showLine } from './source-pane';

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];
const MOST_LISTED = 30;

/** Counts the errors, or else the warnings. Notes don't count. */
export function tallyOf(problems: readonly Problem[]): { severity: '' | Severity; text: string } {
  for (const severity of ['error', 'warning'] as const) {
    const count = countProblems(problems.filter((problem) => problem.severity === severity));
    if (count > 0) return { severity, text: counted(count, severity) };
  }
  return { severity: '', text: '' };
}

/** Says whether the level can be played, and lists its problems. Picking one goes to its cell or its line. */
export function checkPane(
  workspace: Workspace,
  prover: TemplateResult,
  goTo: (cell: Point) => void,
): TemplateResult {
  const { checker, panes } = workspace;
  const { severity, text } = tallyOf(checker.problems);
  const ready = text ? `Ready to play, with ${text}.` : 'Ready to play.';
  const isLost = checker.problems.filter(isError).every(({ code }) => code === NO_WAY_TO_WIN);
  const faulty = isLost
    ? `${text} to mend before it can be won.`
    : `${text} to mend before it can be played.`;
  const show = (problem: Problem): void => {
    const { row, column = 1 } = problem;
    if (row) goTo({ x: column - 1, y: row - 1 });
    else showLine(workspace, problem);
  };
  return html`<section ${ref(panes.check)}>
    <h2>Check</h2>
    <div id="verdict" class="verdict ${severity === 'error' ? 'error' : 'fine'}" role="status">
      ${severity === 'error' ? faulty : ready}
    </div>
    ${problemList('problems', checker.problems, show)} ${prover}
  </section>`;
}

/** Lists the first problems, the worst first. With `show`, those that have a place are buttons. */
export function problemList(
  id: string,
  problems: readonly Problem[],
  show?: (problem: Problem) => void,
): TemplateResult {
  const worst = sortBy(problems, ({ severity }) => SEVERITIES.indexOf(severity));
  const more = countProblems(problems) - MOST_LISTED;
  const item = (problem: Problem): TemplateResult => {
    const { row, line, severity } = problem;
    const text = describeProblem(problem);
    const link =
      show && (row ?? line) && html`<button @click=${() => show(problem)}>${text}</button>`;
    return html`<li class=${severity}>
      <b>${severity}</b> ${link || html`<span>${text}</span>`}
    </li>`;
  };
  return html`<ul
    id=${id}
    class="problems"
    aria-label="Problems"
    tabindex=${show ? nothing : 0}
    ?hidden=${problems.length === 0}
  >
    ${worst.slice(0, MOST_LISTED).map(item)}
    ${more > 0 ? html`<li>And ${more} more.</li>` : nothing}
  </ul>`;
}
