/** As in `lyra_shared/limits.py`. Checked here too, since with no signal a refusal comes late. */

export const LONGEST_TEXT = 8_000;
export const LONGEST_NAME = 200;
export const LARGEST_AMOUNT = 10_000_000;
export const LARGEST_UPLOAD_MIB = 20;
export const LONGEST_SESSION_HOURS = 100;
