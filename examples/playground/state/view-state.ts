// The contract between a view and the store. All that must survive undo or a reload is in the view's state.

/** It is never changed, only replaced, so that the history can share it. */
export interface ViewState<Piece> {
  /** What the address's query holds, as text. It may hold anything, since a user can type an address. */
  readonly settings: Readonly<Record<string, string>>;
  /** What the user made, such as a loaded map and the strokes painted on it. Pieces must survive `structuredClone`. */
  readonly work: readonly Piece[];
}

/** Each call replaces the view's state, which is then handed to its `show`. */
export interface ViewStore<Piece> {
  readonly state: ViewState<Piece>;
  /** Names the board or puzzle on show. Edits and a reload leave it the same. */
  readonly visitId: string;
  /** For a new board or puzzle: Back and undo both return to the one before. */
  visit(state: ViewState<Piece>): void;
  /** For a stroke or an option: undo takes it back, and the browser's history gets no entry. */
  edit(state: ViewState<Piece>): void;
  /** For a state that proves faulty once it is shown: neither undo nor Back returns to it. */
  correct(state: ViewState<Piece>): void;
}

export interface View<Piece> {
  readonly element: HTMLElement;
  /** Called when the view is opened, and whenever its state is replaced while it is open. */
  show(state: ViewState<Piece>): void;
  /** Called before undo, redo, Back or Forward. It keeps a stroke that is under way, and stops a job that would end in a visit. */
  settle?(): void;
  /** Called when another view is opened. */
  hide?(): void;
}

/** Adds a piece, if there is one, to the view's work as one edit. */
export function addPiece<Piece>(store: ViewStore<Piece>, piece: Piece | undefined): void {
  if (piece) store.edit({ ...store.state, work: [...store.state.work, piece] });
}
