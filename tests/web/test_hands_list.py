from playwright.sync_api import expect

from tests.mind.questions.test_answers import NIGHT


def test_hands_are_filtered_sorted_and_searched(lyra, phone, venue):
    lyra.sit(venue=venue)
    lost, won, cooler = (lyra.chat(text)["hand"]["id"] for text in NIGHT)
    phone.open("/hands")

    def pick(label, choice):
        phone.page.get_by_role("combobox", name=label).select_option(label=choice)

    def lists(*numbers):
        expect(phone.page.locator(".hand-row")).to_contain_text([f"#{one} " for one in numbers])
        expect(phone.page.locator(".hand-row")).to_have_count(len(numbers))

    pick("Venue", venue)
    lists(cooler, won, lost)
    pick("Order", "Biggest loss")
    lists(lost, cooler, won)
    pick("Street", "River")
    pick("Action", "I called")
    lists(lost)
    phone.tap("Clear")
    phone.fill({"Search your hands": f"#{won}"})
    lists(won)
