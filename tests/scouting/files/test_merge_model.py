"""Any run of merges, unmerges and rejections leaves the files as folders in folders would be."""

from itertools import combinations

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from lyra_shared.contracts.players import AddRead, MergeFiles, UnmergeFile
from lyra_shared.contracts.queue import AnswerItem, ProposeMerge
from lyra_shared.settings import Settings
from tests.scouting.cardroom import Cardroom
from tests.support.refusals import refused

LOOKS = "eye patch", "neck tattoo", "goatee", "mohawk", "cane"
anyone = st.sampled_from(LOOKS)


class Folders(RuleBasedStateMachine):
    """Each folder is known by the one look that it was opened with."""

    def __init__(self):
        super().__init__()
        self.room = Cardroom(Settings())
        self.ids = {look: self.room.enrol(look) for look in LOOKS}
        self.inside = {}
        self.reads = {look: set() for look in LOOKS}
        self.rejected, self.merged_once, self.open = set(), set(), {}

    def top(self, folder):
        return self.top(self.inside[folder]) if folder in self.inside else folder

    def tops(self, pairs):
        return {frozenset(map(self.top, pair)) for pair in pairs}

    def put_inside(self, folder, other):
        for pair in [
            pair for pair in self.open if self.tops([pair]) == {frozenset({folder, other})}
        ]:
            del self.open[pair]
            self.merged_once.add(pair)
        self.inside[folder] = other
        self.merged_once.add((folder, other))

    @rule(a=anyone, b=anyone)
    def merge(self, a, b):
        request = MergeFiles(player_id=self.ids[a], into=self.ids[b])
        if self.top(a) == self.top(b):
            with refused("same_player"):
                self.room.write(request)
        else:
            self.room.write(request)
            self.put_inside(self.top(a), self.top(b))

    @rule(a=anyone)
    def unmerge(self, a):
        if self.inside.pop(a, None):
            self.room.write(UnmergeFile(player_id=self.ids[a]))
        else:
            with refused("not_merged"):
                self.room.write(UnmergeFile(player_id=self.ids[a]))

    @rule(a=anyone)
    def read(self, a):
        text = f"read {len(self.room.events)}"
        self.room.write(AddRead(player_id=self.ids[a], text=text))
        self.reads[self.top(a)].add(text)

    @rule(a=anyone, b=anyone, verdict=st.sampled_from([None, "same", "different"]))
    def propose(self, a, b, verdict):
        request = ProposeMerge(player_ids=(self.ids[a], self.ids[b]), score=0.8)
        a, b = pair = self.top(a), self.top(b)
        rejected = a != b and {a, b} in self.tops(self.rejected)
        if a == b or rejected or {a, b} in self.tops({*self.merged_once, *self.open}):
            with refused("rejected_pair" if rejected else "repeated_pair"):
                self.room.write(request)
            return
        self.room.write(request)
        item = self.open[pair] = self.room.queue()[0].id
        if verdict:
            self.room.write(AnswerItem(item_id=item, verdict=verdict, player_id=self.ids[b]))
        if verdict == "same":
            self.put_inside(a, b)
        elif verdict:
            del self.open[pair]
            self.rejected.add(pair)

    @invariant()
    def each_file_holds_what_is_inside_it(self):
        assert set(self.room.players()) == {self.ids[self.top(look)] for look in LOOKS}
        for look, id in self.ids.items():
            within = [other for other in LOOKS if self.top(other) == self.top(look)]
            player = self.room.player(id)
            assert (player.id, set(player.descriptors)) == (self.ids[self.top(look)], set(within))
            assert {read.text for read in player.reads} == set().union(*map(self.reads.get, within))

    @invariant()
    def the_queue_asks_only_what_is_unanswered_and_only_once(self):
        answered = self.tops(self.rejected | self.merged_once)
        due = [
            sorted((self.ids[a], self.ids[b]))
            for a, b in combinations(LOOKS, 2)
            if {a, b} in self.tops(self.open) - answered
        ]
        assert sorted(sorted(item.player_ids) for item in self.room.queue()) == sorted(due)

    def teardown(self):
        replayed = Cardroom(Settings())
        for event in self.room.events:
            replayed.fold(event)
        assert replayed.queue() == self.room.queue()
        for id in self.ids.values():
            assert replayed.player(id) == self.room.player(id)


TestFolders = Folders.TestCase
TestFolders.settings = settings(max_examples=30, stateful_step_count=25)
