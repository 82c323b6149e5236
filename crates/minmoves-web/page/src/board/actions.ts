/** What a view makes of the user's actions. Squares are "x,y", and fences "x,y/x,y". */
export interface Actions {
  /** Whether what stands there can be dragged. */
  grabs(square: string): boolean;
  /** Whether a click on it is a plain click, and does not pick it up. */
  onlyDrags?: boolean;
  /** `to` is undefined off the board. */
  drop(from: string, to: string | undefined): void;
  /** Whether a drop happens at each square on the way. */
  isLive?: boolean;
  click?(square: string): void;
  /** Begins a stroke, if a drag paints. The function is called with the places that it passes. */
  brush?(first: string): ((places: string[]) => void) | undefined;
  /** Whether those places are fences, and not squares. */
  paintsFences?: boolean;
  key?(key: string, square: string): void;
}
