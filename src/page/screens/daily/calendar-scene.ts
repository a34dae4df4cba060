import { createRef } from 'lit-html/directives/ref.js';
import { type Direction, STEP_X, STEP_Y } from '../../../maze/direction';
import type { Selection } from '../../picking/selection';
import { DAILY } from '../../picking/source';
import { addDays, dailyResults, dateAt } from '../../storage/daily';
import { medals } from '../../storage/medals';
import { nearestControl } from '../../ui/nearest-control';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { calendarScreen } from './calendar-screen';
import { firstDay, monthAway, monthOf } from './months';

/** The dailies of one month at a time, with their results. Picking one opens it on the title screen. */
export class CalendarScene implements Scene {
  readonly root = createRef<HTMLElement>();
  today = dateAt();
  /** The day that is described under the month, and that Tab stops at. */
  day: string;
  private readonly firstDay: string;
  private readonly view: View = () => calendarScreen(this);

  constructor(
    readonly display: Display,
    private readonly selection: Selection,
  ) {
    this.day = selection.choice.day ?? this.today;
    this.firstDay = firstDay(this.day);
  }

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.display;
    mounted.setPhase('menu');
    this.today = dateAt();
    for (const store of [dailyResults, medals]) store.watch(screens.redraw, signal);
    screens.show(this.view);
  }

  /** A new day opens at midnight. */
  advance(): void {
    if (dateAt() === this.today) return;
    this.today = dateAt();
    this.display.screens.redraw();
  }

  /** Left and right go from day to day, into other months too. Up and down leave the month for the buttons. */
  navigate(direction: Direction): boolean {
    const [root, focused] = [this.root.value, document.activeElement];
    if (!focused || !root?.contains(focused)) return false;
    const isSideways = STEP_X[direction] !== 0;
    const next = addDays(this.day, STEP_X[direction] + 7 * STEP_Y[direction]);
    const isDay = focused.matches('.day');
    if (isDay && this.isOpen(next) && (isSideways || monthOf(next) === monthOf(this.day))) {
      this.show(next);
      root.querySelector<HTMLElement>(`#day-${next}`)?.focus();
    } else {
      nearestControl(root, focused, direction)?.focus();
    }
    return true;
  }

  isOpen(day: string): boolean {
    return day >= this.firstDay && day <= this.today;
  }

  canTurn(step: -1 | 1): boolean {
    return monthOf(this.day) !== monthOf(step < 0 ? this.firstDay : this.today);
  }

  turn(step: -1 | 1): void {
    if (!this.canTurn(step)) return;
    const day = monthAway(this.day, step);
    this.show(this.isOpen(day) ? day : this.today);
  }

  show(day: string): void {
    if (day === this.day || !this.isOpen(day)) return;
    this.day = day;
    this.display.screens.redraw();
  }

  pick(date: string): void {
    this.selection.pick(date === dateAt() ? DAILY : { kind: 'daily', date });
    this.display.back();
    this.display.screens.focusMainButton();
  }
}
