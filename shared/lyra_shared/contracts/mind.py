"""The mind owns chat turns."""

from enum import StrEnum


class MessageType(StrEnum):
    HAND = "HAND"
    STATUS = "STATUS"
    MENTAL = "MENTAL"
    LOG = "LOG"
    CHAT = "CHAT"
