"""How people look: descriptions read into traits, weighed, and held against each other."""

from lyra_scouting.looks.likeness import Descriptor
from lyra_scouting.looks.people import distinctiveness, same_person, tell_apart, worth_keeping

__all__ = ["Descriptor", "distinctiveness", "same_person", "tell_apart", "worth_keeping"]
