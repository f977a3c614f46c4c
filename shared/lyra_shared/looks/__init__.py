"""How people look: descriptions read into traits, weighed, and held against each other."""

from lyra_shared.looks.likeness import Descriptor
from lyra_shared.looks.people import Likeness, distinctiveness, same_person, tell_apart

__all__ = ["Descriptor", "Likeness", "distinctiveness", "same_person", "tell_apart"]
