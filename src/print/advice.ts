/** Ends the error for a missing character. The app, which has a button instead, replaces it. */
export const FONT_ADVICE = 'Supply a font that has it, with { font: FILE }.';
