"""Answers questions about the records in SQL, so that ten years take little longer than one."""
