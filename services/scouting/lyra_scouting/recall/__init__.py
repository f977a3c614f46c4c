"""The pattern desk: which remembered mistake, if any, is the player making again?"""
