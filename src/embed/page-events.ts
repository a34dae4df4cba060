// The events that <grid-chomp> sends to its page. These are the types of 'gridchomp/element'.

/** How a `<grid-chomp>`'s game stands when it sends an event. */
export interface GridChompDetail {
  score: number;
  level: number;
  /** Includes the life in play. */
  lives: number;
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gridchomp-start': CustomEvent<GridChompDetail>;
    'gridchomp-level': CustomEvent<GridChompDetail>;
    'gridchomp-end': CustomEvent<GridChompDetail & { won: boolean }>;
  }
}
