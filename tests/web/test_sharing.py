"""Files leave a phone through the share sheet, which is stood in for: Chromium here has none."""

import pytest
from playwright.sync_api import expect

_SHARE_SHEET = """
    window.shared = [];
    window.failures = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
        shared.push(files[0].name);
        if (failures.length) throw new DOMException("", failures.shift());
    };
"""


@pytest.fixture
def phone(phone):
    phone.page.add_init_script(_SHARE_SHEET)
    phone.downloads = []
    phone.page.on("download", lambda file: phone.downloads.append(file.suggested_filename))
    phone.open("/export")
    return phone


def shared(phone, count):
    phone.until(lambda: len(phone.page.evaluate("shared")) == count)
    return phone.page.evaluate("shared")


def test_a_cancelled_share_is_no_error_and_the_next_file_is_shared(phone):
    phone.page.evaluate("failures = ['AbortError']")
    phone.tap("Export Sessions")
    assert shared(phone, 1) == ["lyra-sessions.csv"]
    phone.tap("Save a backup")
    assert shared(phone, 2)[1].startswith("lyra-backup-")
    expect(phone.page.locator("dialog, .toast")).to_have_count(0)
    assert phone.downloads == []


def test_a_file_that_took_too_long_for_its_tap_waits_for_another(phone):
    phone.page.clock.install()
    phone.page.evaluate("failures = ['NotAllowedError']")
    phone.tap("Export Sessions")
    phone.sees("Your file is ready")
    phone.page.clock.fast_forward("02:00")
    phone.tap("Save")
    assert (shared(phone, 2), phone.downloads) == (["lyra-sessions.csv"] * 2, [])


def test_a_file_that_cannot_be_shared_is_downloaded(phone):
    phone.page.evaluate("failures = ['NotAllowedError', 'NotAllowedError']")
    phone.tap("Export Sessions")
    phone.tap("Save")
    phone.until(lambda: phone.downloads == ["lyra-sessions.csv"])
