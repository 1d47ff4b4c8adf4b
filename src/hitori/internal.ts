// What the front ends need beyond index.ts. It is not published, so it may change.

export type { Id } from '../input/records.js';
export { ANSWER_VERDICTS, judgeMarks } from './answers/check-answer.js';
export { type FoundMarks, readAnswer } from './answers/read-marks.js';
export { rowsOfMarks } from './answers/rows.js';
export { splitAnswers } from './answers/saved.js';
export { faultsIn } from './check.js';
export { GRADES, isHard } from './explain/deduction.js';
export { inWords, type Reasoning, reason } from './explain/explain.js';
export {
  type Drill,
  describeTechnique,
  findDrill,
  type Lesson,
  lessonOf,
  techniqueNamed,
} from './explain/lessons.js';
export { effortInWords, gradeTitle, techniqueTitle } from './explain/names.js';
export { describeStep } from './explain/step.js';
export { type Form, StepForms } from './explain/step-forms.js';
export { TECHNIQUES } from './explain/techniques/patterns.js';
export { appFragment, appLink } from './formats/app-link.js';
export { boardSymbol } from './formats/board.js';
export { isSamePuzzle } from './formats/format.js';
export { kanpen } from './formats/pencilbox.js';
export { penpaLink } from './formats/penpa.js';
export { puzzlink } from './formats/puzzlink.js';
export { formatNamed, formatNames } from './formats/registry.js';
export { tatham } from './formats/tatham.js';
export { disambiguate } from './generate/disambiguate.js';
export { DEFAULT_GRADE } from './generate/request.js';
export { ThemeError } from './generate/theme-faults.js';
export {
  decodeMarks,
  encodeMarks,
  encodeShading,
  KEPT,
  noMarks,
  opposite,
  SHADED,
  UNDECIDED,
} from './marks.js';
export { BLANK, requirePuzzle, requireSides } from './puzzle.js';
export { neighboursOf, shapeOf } from './shape.js';
export { HitoriGame } from './turns.js';
export { Twins } from './twins.js';
export { changedCells } from './typos.js';
export { listCells, Words } from './words.js';
