// The style of the walls, and the three colours, of a pack or of the maze on show.
import { html, nothing, type TemplateResult } from 'lit-html';
import { capitalize, isUndefined, omitBy } from 'lodash-es';
import { WALL_STYLES, type WallStyle } from '../../../engine/art';
import type { Inherited } from '../../../engine/level';
import { levelColors } from '../../../play/view/ground';
import type { Draft } from '../draft/draft';
import { type Home, unlessEmpty } from '../draft/legend-edits';
import { colorField, settingsOf } from '../fields';
import type { Workspace } from '../workspace';
import { homeOptions, options } from './controls';
import { wallWell } from './wells';

const USUAL_STYLE: WallStyle = 'outline';

/** Where the form writes until the designer says otherwise: to the maze if that has a look of its own. */
export function usualHome({ level }: Draft): Home {
  return (level.walls ?? level.colors) ? 'maze' : 'pack';
}

export function wallsForm(
  { draft, isRestyling }: Workspace,
  home: Home,
  pickHome: (home: Home) => void,
): TemplateResult {
  const { pack } = draft.contents;
  const isPacks = pack !== undefined && home === 'pack';
  const own: Inherited = isPacks ? pack : draft.level;
  const inherited: Inherited = isPacks ? {} : (pack ?? {});
  const change = (changed: Inherited, gesture?: unknown): void =>
    isPacks ? draft.setPack(changed, gesture) : draft.set(changed, gesture);
  const usualStyle = inherited.walls ?? USUAL_STYLE;
  const colors = { ...inherited.colors, ...own.colors };
  const styles = WALL_STYLES.map((walls) => ({
    name: capitalize(walls),
    face: html`${wallWell({ walls, colors })}${capitalize(walls)}`,
    isPicked: walls === (own.walls ?? usualStyle),
    pick: () => change({ walls: walls === usualStyle ? undefined : walls }),
  }));
  const color = settingsOf(
    own.colors ?? {},
    (changed, gesture) =>
      change({ colors: unlessEmpty(omitBy({ ...own.colors, ...changed }, isUndefined)) }, gesture),
    isPacks ? 'the pack' : undefined,
  );
  const { wall, dot, background } = inherited.colors ?? {};
  const usualWall =
    levelColors({ walls: own.walls ?? usualStyle })['level-wall'] ?? 'var(--default-wall)';
  const usualDot = colors.background ? 'var(--own-default-dot)' : 'var(--default-dot)';
  // That variable follows the background only once the changes pause.
  const ground = isRestyling ? undefined : colors.background;
  const isHidden = isPacks && usualHome(draft) === 'maze';
  return html`<section id="walls-form">
    <h2>Walls and colours</h2>
    ${pack ? homeOptions('walls-home', 'Where the walls and colours hold', home, pickHome) : nothing}
    <p class="hint" ?hidden=${!isHidden}>
      This maze keeps the walls or colours that it has of its own.
    </p>
    ${options('wall-style', 'Style of the walls', styles)}
    <p class="hint" ?hidden=${!draft.played.art?.wall}>
      The wall's picture is shown in place of this style.
    </p>
    <div class="line">
      ${colorField('Wall colour', color('wall'), wall ?? usualWall)}
      ${colorField('Dot colour', color('dot'), dot ?? usualDot, ground)}
      ${colorField('Background colour', color('background'), background ?? 'var(--ground)')}
    </div>
  </section>`;
}
