import { Budget } from '../core/budget.js';

/** Cells and disks looked at: well under a second, and far more than any 3x3 position needs. */
const MOST_WORK = 2e7;

/** A fixed allowance of work, so that answers are the same on every machine, and a deadline. */
export class Effort extends Budget {
  private allowance = MOST_WORK;

  /** Counts `work`, and tells whether to give up. */
  override spend(work: number): boolean {
    this.allowance -= work;
    return this.allowance < 0 || super.spend(work);
  }
}
