"""Retries, clashes and other zones: what a form must not double, wipe or shift."""

from playwright.sync_api import expect

from lyra_shared.log import backup
from tests.support.embedded import embedded
from tests.support.lyra import TOKEN
from tests.web.phone import IPHONE, Phone


def add_past_session(phone, venue, **more):
    phone.open("/sessions")
    phone.tap("Add a past session")
    phone.front.get_by_text("Result alone").click()
    phone.fill({"Venue": venue, "Day": "2020-02-01", "Result": 50} | more, then="Save")


def stored(lyra, venue):
    return [one for one in lyra.ok("GET", "/sessions")["sessions"] if one["venue"] == venue]


def test_a_past_session_whose_answer_was_lost_or_cut_short_is_added_once(lyra, phone, venue):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    cut_the_next_one_short = """() => {
        const whole = fetch;
        window.fetch = async (request, options) => {
            if (request.method === "GET") return whole(request, options);
            const { headers } = await whole(request, options);
            window.fetch = whole;
            window.cut = true;
            return new Response(new ReadableStream({ pull: (body) => body.error() }), { headers });
        };
    }"""

    phone.open("/sessions")
    phone.tap("Add a past session")
    phone.page.route("**/sessions", lose_the_answer, times=1)
    phone.front.get_by_text("Result alone").click()
    phone.fill({"Venue": venue, "Day": "2020-02-01", "Result": 50}, then="Save")
    phone.sees("Lyra can't be reached")
    phone.page.evaluate(cut_the_next_one_short)
    phone.tap("Save")
    phone.page.wait_for_function("() => window.cut")
    phone.sees("Lyra can't be reached")
    phone.tap("Save")
    phone.sees("Added to your results.")
    assert len(stored(lyra, venue)) == 1


def test_away_from_the_zone_that_he_set_a_time_is_shown_as_it_was_typed(lyra, new_phone, venue):
    phone = new_phone(timezone_id="Asia/Tokyo")
    add_past_session(phone, venue, Start="20:00")
    phone.sees("Added to your results.")
    (added,) = stored(lyra, venue)
    assert added["started_at"] == "2020-02-02T01:00:00Z"
    phone.open(f"/session/{added['id']}")
    phone.sees("Feb 1, 2020")


def test_with_no_zone_set_the_phones_is_taken(browser, tmp_path, venue):
    with embedded(tmp_path, time_zone=None) as lyra:
        address, abroad = str(lyra.base_url), IPHONE | {"timezone_id": "Asia/Tokyo"}
        with browser.new_context(**abroad, base_url=address, service_workers="block") as context:
            context.request.post("/login", data={"token": TOKEN})
            phone = Phone(context, address)
            add_past_session(phone, venue, Start="01:00")
            expect(phone.row(venue)).to_contain_text("Feb 1, 2020")
        assert stored(lyra, venue)[0]["started_at"] == "2020-01-31T16:00:00Z"


def test_adding_a_venue_that_is_there_keeps_its_house_rules(lyra, phone, venue):
    ruled = lyra.ok("PUT", "/venues", name=venue, rake={"percent": 10}, log_only=True)["venue"]
    phone.open("/venues")
    phone.tap("Add a venue")
    phone.fill({"Name": f"the {venue.lower()}"}, then="Save")
    expect(phone.front.get_by_role("alert")).to_contain_text(f"You have {venue} already")
    assert ruled in lyra.ok("GET", "/venues")["venues"]


def test_a_backup_is_saved_from_the_app(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.open("/settings")
    with phone.page.expect_download() as download:
        phone.tap("Save a backup")
    assert any(venue.encode() in record.body for record in backup.read(download.value.path()))
