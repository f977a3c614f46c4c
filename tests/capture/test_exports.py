import csv
import io
from datetime import UTC, date, datetime, time, timedelta

from hypothesis import example, given, settings
from hypothesis import strategies as st

from lyra_capture.exports.sessions import sessions_csv
from lyra_capture.sessions.history import History
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.sessions import PastSession, Sale, Stint, WritePastSession
from lyra_shared.settings import Settings
from tests.support.importing import SETTINGS, Mover

AWKWARD = [
    *("=1+1", "@home", "-5", "+1 555", "'tis", "1/3", "007", "Total", "Tournament", "Deposit"),
    *("None", "n/a", "?", 'The "Den"', "a;b,c|d", "Café ♠", "Date", "variant = 'NT'"),
]
NOTES = [*AWKWARD, "two\nlines", "met him\n4/13/2026, 5/1, and 6/2", "x\nvariant = 'NT'"]
SOLD = Sale(percent=12.5, markup=1.15, buyer="Big Mike"), Sale(percent=30)
CLOCKS_GO_BACK = datetime(2025, 11, 2, 6, 30, tzinfo=UTC)

stakes = st.sampled_from(["1/2", "1/3", "2/5/10", "0.25/0.50", "25/50"]).map(Stakes.parse)


@st.composite
def sessions(draw):
    day, clock = draw(st.dates(date(2015, 1, 1), date(2026, 4, 1))), draw(st.times())
    clocked, hours = draw(st.booleans()), draw(st.none() | st.integers(1, 96).map(lambda n: n / 4))
    clock = clock.replace(microsecond=0) if clocked else time(12)
    start = datetime.combine(day, clock, SETTINGS.time_zone).astimezone(UTC)
    away = draw(st.sampled_from([0, 2, 45]))
    buy_in = draw(st.none() | st.integers(1, 5000_00))
    stint = Stint(stakes=draw(stakes), hours=0.25, net=-20_50)
    return PastSession(
        venue=draw(st.sampled_from(["", "Meadows", *AWKWARD])),
        started_at=start,
        clocked=clocked,
        ended_at=start + timedelta(hours=hours, minutes=away) if clocked and hours else None,
        hours=hours,
        stakes=draw(st.none() | stakes),
        earlier=(stint,) if hours and draw(st.booleans()) else (),
        buy_in=buy_in,
        net=draw(st.integers(-(buy_in or 5000_00), 9000_00)),
        game=draw(st.sampled_from(["", "NLH", *AWKWARD])),
        notes=draw(st.sampled_from(["", *NOTES])),
        expenses=draw(st.integers(0, 50_00)),
        sales=draw(st.sampled_from([(), SOLD])),
    )


def with_history(history):
    mover = Mover()
    for session in history:
        mover.write(WritePastSession(session=session))
    return mover, sessions_csv(History.of(mover.state), SETTINGS)


@settings(max_examples=40)
@given(st.lists(sessions(), min_size=1, max_size=4))
@example([PastSession(started_at=CLOCKS_GO_BACK, net=5_00)])
@example([PastSession(started_at=CLOCKS_GO_BACK, net=5_00, game="1/3")])
def test_an_export_imports_back_to_the_same_sessions(history):
    here, file = with_history(history)
    (elsewhere := Mover()).bring(file)
    assert elsewhere.sessions() == here.sessions()
    assert here.preview(file).duplicates == len(history)
    here.settings = Settings(time_zone="Asia/Tokyo")
    assert here.preview(file).duplicates == len(history)


def test_his_text_stays_text_in_a_spreadsheet():
    night = PastSession(
        started_at=CLOCKS_GO_BACK,
        net=-120_50,
        venue="=1+1",
        game="@home",
        notes="-5",
        stakes=Stakes.parse("1/3"),
    )
    [row] = csv.DictReader(io.StringIO(with_history([night])[1]))
    texts = [row[heading] for heading in ("Venue", "Game", "Notes", "Stakes", "Net")]
    assert texts == ["'=1+1", "'@home", "'-5", "$1/3", "-120.50"]
