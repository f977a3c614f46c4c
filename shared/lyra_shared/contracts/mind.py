"""What kind of message a turn is. It stands apart since chat, desk and recall all need it."""

from enum import StrEnum


class MessageType(StrEnum):
    HAND = "HAND"
    STATUS = "STATUS"
    MENTAL = "MENTAL"
    LOG = "LOG"
    CHAT = "CHAT"
