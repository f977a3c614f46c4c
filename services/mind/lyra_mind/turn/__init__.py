"""A chat turn, from the player's message to Lyra's reply.

    open ─▶ money ─▶ facts ─▶ screen ─▶ voice ─▶ finish

Money goes in turn order and waits only for capture. Facts go in turn order too, so that a
correction finds its hand. Voices run side by side.
"""
