"""A hand as the editor has it: what happened, without the figures that follow from it.

`playing` counts a script into a `Hand`, by the reader's accounting and the rules in `turns`.
`recovering` finds the script of any hand, and `correcting` hears a follow-up against one.
"""
