import type { PanelView, SittingView } from "../../campaign/index.ts";
import { view } from "../session.ts";

/** Every pastime that is a document is played by this one system, and drawn by one screen. */
export const DOCUMENTS = "pastimes";

/** What a view holds of one pastime. */
export interface Playing {
  /** The sitting, if it is this pastime's. */
  readonly sitting?: SittingView;
  readonly panels: readonly PanelView[];
  /** Whether it has a step left to play, or a question open. */
  readonly underWay: boolean;
}

export function playing(pastime: string): Playing {
  const { sitting, panels, waiting } = view.value;
  const own = (each: { readonly pastime: string }): boolean => each.pastime === pastime;
  return {
    sitting: sitting && own(sitting.played ? { pastime: DOCUMENTS } : sitting) ? sitting : undefined,
    panels: panels.filter(own),
    underWay: [...panels, ...waiting].some(own),
  };
}

/** The panels of what is being played, without those that only wait. */
export function panelsInPlay(): PanelView[] {
  return view.value.panels.filter(({ aside }) => !aside);
}
