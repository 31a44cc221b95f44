export const PANEL_IDS = ['inspector', 'network', 'timeline', 'compare', 'tag', 'class'] as const;

export type PanelId = (typeof PANEL_IDS)[number];
