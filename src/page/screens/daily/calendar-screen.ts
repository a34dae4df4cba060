import { html, nothing, type TemplateResult } from 'lit-html';
import { classMap } from 'lit-html/directives/class-map.js';
import { ref } from 'lit-html/directives/ref.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { compact, identity, memoize, times, without } from 'lodash-es';
import { type Medal, MEDALS } from '../../../engine/medals';
import { mazeKey } from '../../../formats/content-key';
import { dailyTwist } from '../../../generator/daily';
import { dailyGame } from '../../picking/choice';
import { dailyResult, wasPlayed } from '../../storage/daily';
import { medalsOf } from '../../storage/medals';
import type { CalendarScene } from './calendar-scene';
import { dateText, describeClear } from './day-words';
import { daysOf, monthOf, weekdayOf } from './months';

export function calendarScreen(scene: CalendarScene): TemplateResult {
  const days = daysOf(monthOf(scene.day));
  return html`
    <section
      id="calendar"
      class="screen dialog"
      aria-labelledby="calendar-heading"
      ${ref(scene.root)}
    >
      <h2 id="calendar-heading">Past days</h2>
      <div id="calendar-months">
        ${turnButton(scene, -1)}
        <h3 id="calendar-month" aria-live="polite">
          ${dateText(scene.day, { month: 'long', year: 'numeric' })}
        </h3>
        ${turnButton(scene, 1)}
      </div>
      <div id="calendar-days" role="group" aria-labelledby="calendar-month">
        ${[...'MTWTFSS'].map((letter) => html`<b aria-hidden="true">${letter}</b>`)}
        ${times(weekdayOf(days[0]), () => html`<span></span>`)}
        ${repeat(days, identity, (day) => dayButton(scene, day))}
      </div>
      <p id="calendar-detail" aria-hidden="true">
        <b>${nameOfDay(scene.day)}</b>
        <span class="hint">${factsOfDay(scene.day).join(' · ')}</span>
        <span class="hint">${medalNames(scene.day).join(' · ')}</span>
      </p>
      <p id="calendar-key" class="hint" aria-hidden="true">
        <span><i class="cleared"></i>Cleared on the day</span>
        <span><i class="later"></i>Later</span>
        <span><i class="tried"></i>Tried</span>
      </p>
      <button id="close-calendar" class="link" @click=${scene.display.back}>
        Back <kbd>Esc</kbd>
      </button>
    </section>
  `;
}

/** At the calendar's end the button isn't disabled outright, since it would lose the focus. */
function turnButton(scene: CalendarScene, step: -1 | 1): TemplateResult {
  return html`
    <button
      id=${step < 0 ? 'earlier-month' : 'later-month'}
      aria-label=${step < 0 ? 'Earlier month' : 'Later month'}
      aria-disabled=${!scene.canTurn(step)}
      @click=${() => scene.turn(step)}
    ></button>
  `;
}

function dayButton(scene: CalendarScene, day: string): TemplateResult {
  const { score, cleared, clearedLater } = dailyResult(day);
  const isOpen = scene.isOpen(day);
  const isShown = day === scene.day;
  const classes = {
    day: true,
    cleared,
    later: clearedLater && !cleared,
    tried: wasPlayed(day) && !cleared && !clearedLater,
  };
  const said = [
    nameOfDay(day),
    ...(isOpen ? [...factsOfDay(day), ...medalNames(day)] : ['Not out yet']),
  ];
  const show = (): void => scene.show(day);
  return html`
    <button
      id="day-${day}"
      class=${classMap(classes)}
      tabindex=${isShown ? 0 : -1}
      aria-current=${day === scene.today ? 'date' : nothing}
      ?autofocus=${isShown}
      ?disabled=${!isOpen}
      @focus=${show}
      @mousemove=${(event: Event) => (event.currentTarget as HTMLElement).focus()}
      @click=${() => scene.pick(day)}
    >
      <span class="unseen">${said.join('. ')}.</span>
      <span aria-hidden="true">
        <b>${Number(day.slice(-2))}</b>
        <span class="medals"
          >${medalsOn(day).map((name) => html`<i class="${name} won"></i>`)}</span
        >
        <small>${score || nothing}</small>
      </span>
    </button>
  `;
}

function nameOfDay(day: string): string {
  const date = dateText(day, { weekday: 'long', day: 'numeric', month: 'long' });
  const twist = dailyTwist(day);
  return twist ? `${date}: ${twist.name}` : date;
}

function factsOfDay(day: string): string[] {
  const { score } = dailyResult(day);
  return compact([describeClear(day), score > 0 && `Best ${score}`]);
}

/** The medal for the clear itself is left out, since the day's facts say as much. */
function medalNames(day: string): string[] {
  return without(medalsOn(day), 'cleared').map((medal) => MEDALS[medal]);
}

/** Medals are kept by maze. Only a day that was cleared can have any, so only its maze is made. */
function medalsOn(day: string): Medal[] {
  const { cleared, clearedLater } = dailyResult(day);
  const won = cleared || clearedLater ? medalsOf(medalKeyOf(day)) : [];
  return (Object.keys(MEDALS) as Medal[]).filter((medal) => won.includes(medal));
}

const medalKeyOf = memoize((day: string): string => mazeKey(dailyGame(day), 1));
