/** What the online part offers the title screen. */
export interface OnlineMenu {
  readonly isSignedIn: boolean;
  playOnline(): void;
  /** Opens a rule set's board: that of its own mazes, or of today's. */
  openLeaderboard(rulesId: string, isDaily: boolean): void;
  openAccount(): void;
}
