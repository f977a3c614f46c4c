"""The nightly cycle: merge candidates, session recaps and recurring leaks."""
