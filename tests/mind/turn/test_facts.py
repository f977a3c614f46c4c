"""Hands, notes and the desk in a turn, with no model."""

from tests.mind.hands import FULL_HOUSE, LOOSE_CALL, TOP_PAIR


def test_missed_value_is_named(lyra):
    lyra.sit()
    turn = lyra.chat(FULL_HOUSE)
    assert "value" in turn["reply"]
    assert [(one["kind"], one["id"]) for one in turn["wrote"]] == [("hand", turn["hand"]["id"])]


def test_a_correction_amends_the_last_hand_and_can_be_taken_back(lyra):
    lyra.sit()
    id = lyra.chat(TOP_PAIR)["hand"]["id"]
    hand = lyra.chat("sorry, turn was the 9d")["hand"]
    assert (hand["id"], hand["board"][3]) == (id, "9d")
    hand = lyra.ok("PATCH", f"/hand/{id}", retract="sorry, turn was the 9d")["hand"]
    assert (hand["board"][3], hand["corrections"]) == ("2d", [])


def test_another_story_leaves_the_last_hand_alone(lyra):
    lyra.sit()
    id = lyra.chat(FULL_HOUSE)["hand"]["id"]
    lyra.chat("I had AQ and lost a big one")
    assert lyra.ok("GET", f"/hand/{id}")["hand"]["corrections"] == []


def test_a_bare_answer_fills_in_what_lyra_asked_for(lyra):
    lyra.sit()
    asked = lyra.chat("I open 15 on the button, BB calls. Flop Kd 8s 3c, I bet 20, he folds.")
    assert asked["reply"].endswith("What were your cards?")
    hand = lyra.chat("AhKh")["hand"]
    assert (hand["id"], hand["hero_cards"]) == (asked["hand"]["id"], ["Ah", "Kh"])


def test_his_answer_about_an_opponent_goes_on_the_file_and_into_the_review(lyra):
    lyra.sit(venue="Answer Hall")
    story = TOP_PAIR.replace("BTN calls", "Fitzwilliam calls on the BTN")
    told = lyra.chat(story.replace("raises to 120", "raises to 160"))
    assert told["hand"]["wanted"]["what"] == "bluffing"
    turn = lyra.chat("yes he bluffs a ton")
    assert (turn["hand"]["id"], turn["hand"]["wanted"]) == (told["hand"]["id"], None)
    file = lyra.ok("GET", f"/players/{told['desk']['mentions'][0]['player_id']}")["player"]
    assert "bluffs" in file["reads"][0]["text"]


def test_a_note_is_kept_in_his_words_and_logs_no_money(lyra):
    lyra.sit()
    turn = lyra.chat("note: rebought 300 when I should have gone home")
    note = lyra.ok("GET", "/notes")["notes"][0]
    assert note["text"] == "rebought 300 when I should have gone home"
    assert (turn["logged"], turn["wrote"][0]["id"]) == ([], note["id"])


def test_a_question_about_an_opponent_is_answered_from_his_file(lyra):
    lyra.sit(venue="Chat Hall")
    lyra.ok("POST", "/players", venue="Chat Hall", name="Ignatius", descriptors=["grey ponytail"])
    assert "ponytail" in lyra.chat("what do I know about Ignatius?")["reply"]


def test_a_feeling_gets_a_view_and_tonights_figures(lyra):
    lyra.sit()
    lyra.ok("POST", "/session/stack", amount=171)
    turn = lyra.chat("I'm tilted")
    assert turn["type"] == "MENTAL"
    assert "down $129" in turn["reply"]


def test_a_log_only_room_holds_the_review_until_a_break(lyra):
    def last_turns():
        return lyra.ok("GET", "/chat?limit=3")["turns"]

    lyra.sit(venue="Strict Room")
    lyra.ok("PUT", "/venues", name="Strict Room", log_only=True)
    told, asked = lyra.chat(LOOSE_CALL), lyra.chat("AK vs QQ")
    assert lyra.chat("stack 155")["reply"] == "$155 logged."
    assert (told["held"], told["hand"], asked["held"]) == (True, None, True)
    assert lyra.ok("GET", f"/hand/{told['wrote'][0]['id']}")["hand"]["pot"] == 294
    assert not any("%" in turn["reply"] for turn in last_turns())

    lyra.ok("POST", "/session/break")
    lyra.ok("POST", "/session/resume")
    told, asked, _ = last_turns()
    assert (told["held"], told["hand"]["pot"], "%" in asked["reply"]) == (False, 294, True)
    assert lyra.chat(FULL_HOUSE)["held"]
    lyra.chat("cashed out 200")
    assert not any(turn["held"] for turn in last_turns())


def test_a_review_comes_before_its_receipts_and_a_question_after_them(lyra):
    lyra.sit(venue="Order Hall")
    told = TOP_PAIR.replace("BTN calls", "Guy with the neck tattoo calls on the BTN")
    turn = lyra.chat(f"{told} Down to 145 now.")
    assert turn["reply"].startswith(turn["hand"]["summary"][:30])
    assert "$145 logged. New file: neck tattoo." in turn["reply"]
    assert turn["reply"].endswith("?")


def test_a_session_started_in_chat_opens_with_the_briefing(lyra):
    for _ in range(2):
        lyra.sit(venue="Briefing Barn")
        lyra.chat("Bartholomew limps every hand")
        lyra.chat("cashed out 300")
    assert "Regulars here: Bartholomew" in lyra.chat("At Briefing Barn, 1/3, in for 300")["reply"]
    lyra.chat("cashed out 300")
    lyra.ok("PUT", "/venues", name="Briefing Barn", log_only=True)
    assert "Bartholomew" not in lyra.chat("At Briefing Barn, 1/3, in for 300")["reply"]


def test_a_question_after_a_hand_is_answered_from_its_review(lyra):
    lyra.sit()
    hand = lyra.chat(LOOSE_CALL)["hand"]
    assert hand["summary"].startswith(lyra.chat("was that call ok?")["reply"])


def test_at_a_log_only_room_a_follow_up_is_held_like_its_review(lyra):
    lyra.sit(venue="Silent Room")
    lyra.ok("PUT", "/venues", name="Silent Room", log_only=True)
    lyra.chat(LOOSE_CALL)
    asked = lyra.chat("was that call ok?")
    assert (asked["held"], "%" in asked["reply"]) == (True, False)
    lyra.ok("POST", "/session/break")
    assert "%" in lyra.ok("GET", "/chat?limit=1")["turns"][0]["reply"]


def test_what_he_deletes_leaves_the_history(lyra):
    lyra.sit(venue="Forgetting Hall")
    note = lyra.chat("note: never tap the aquarium")["wrote"][0]["id"]
    lyra.chat("what are my notes?")
    said = lyra.chat("stack 412, the walrus is back")
    man = lyra.chat("Zebulon overbluffs the river")["desk"]["mentions"][0]["player_id"]
    assert "overbluffs" in lyra.chat("what do I know about Zebulon?")["reply"]
    [read] = lyra.ok("GET", f"/players/{man}")["player"]["reads"]
    for path in f"/notes/{note}", f"/chat/{said['id']}", f"/players/{man}/reads/{read['id']}":
        lyra.ok("DELETE", path)
    second = lyra.chat("Zebulon slowplays every set")
    assert "slowplays" in lyra.chat("what do I know about Zebulon?")["reply"]
    lyra.ok("DELETE", f"/chat/{second['id']}")
    shown = lyra.get("/chat").text + lyra.get(f"/players/{man}").text
    assert [w for w in ("aquarium", "walrus", "overbluffs", "slowplays") if w in shown] == []
    assert lyra.ok("GET", "/session")["session"]["stack"]["current"] == 412
    assert lyra.delete(f"/chat/{said['id']}").status_code == 404
