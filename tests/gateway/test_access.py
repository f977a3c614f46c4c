import re
import subprocess

import httpx
import pytest
from starlette.requests import HTTPConnection
from structlog.testing import capture_logs

from lyra_cli.welcome import link
from lyra_gateway.access import Access
from lyra_gateway.gate import OPEN
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings
from lyra_shared.token import access_token, rotate, write_private
from tests.support.lyra import LYRA, TOKEN, environment


@pytest.fixture
def stranger(lyra):
    with httpx.Client(base_url=lyra.base_url, timeout=lyra.timeout, trust_env=False) as client:
        yield client


def test_every_documented_route_is_shut_to_strangers(stranger):
    paths = stranger.get("/openapi.json").json()["paths"]
    guarded = [(method, path) for path in paths.keys() - OPEN for method in paths[path]]
    assert len(guarded) > 20
    for method, path in guarded:
        for headers in {}, {"Authorization": "Bearer wrong"}, {"Cookie": "lyra=wrong"}:
            answer = stranger.request(method, re.sub(r"\{.*?\}", "1", path), headers=headers)
            assert (answer.status_code, answer.json()["error"]["code"]) == (401, "not_signed_in")


def test_the_sign_in_link_sets_a_cookie_that_is_not_the_token(stranger):
    cookie = stranger.get("/login", params={"token": TOKEN}).headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=lax" in cookie
    assert TOKEN not in cookie
    assert "Secure" not in cookie
    assert stranger.get("/sessions").status_code == 200


def test_the_cookie_is_secure_behind_https(stranger):
    answer = stranger.post("/login", json={"token": TOKEN}, headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in answer.headers["set-cookie"]


def test_a_wrong_link_signs_nobody_in(stranger):
    assert "set-cookie" not in stranger.get("/login", params={"token": "wrong"}).headers


@pytest.mark.parametrize(
    "headers",
    [{"Sec-Fetch-Site": "same-site"}, {"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}],
)
def test_another_site_cannot_write_with_the_cookie(stranger, headers):
    stranger.post("/login", json={"token": TOKEN})
    assert stranger.post("/notes", json={"text": "x"}, headers=headers).status_code == 401
    own = {"Origin": str(stranger.base_url)}
    assert stranger.post("/login/code", headers=own).status_code == 200


def test_a_code_signs_in_once_however_it_is_typed(lyra, stranger):
    code = lyra.ok("POST", "/login/code")["code"]
    typed = {"token": f"{code[:4]} {code[4:]}".lower()}
    assert [stranger.post("/login", json=typed).status_code for _ in range(2)] == [200, 401]


@pytest.fixture
def door(tmp_path):
    return Settings(data=tmp_path, token=TOKEN)


def knock(**headers):
    raw = [(name.encode(), value.encode()) for name, value in headers.items()]
    return HTTPConnection({"type": "http", "method": "GET", "headers": raw, "client": ("phone", 1)})


def test_wrong_tries_suspend_codes_and_never_the_token(door):
    access = Access(door)
    code = access.new_code()
    assert not any(access.sign_in(knock(), f"guess {number} é") for number in range(10))
    assert not access.sign_in(knock(), code)
    assert access.sign_in(knock(), TOKEN)


def test_no_code_is_live_until_one_is_made(door):
    assert not Access(door).sign_in(knock(), "-")


def test_wrong_tries_are_logged_without_what_was_tried_and_a_flood_fills_no_disk(door):
    access = Access(door)
    with capture_logs() as lines:
        access.admits(knock())
        access.sign_in(knock(), "zebra")
        access.admits(knock(cookie="lyra=zebra"))
        for _ in range(100):
            access.admits(knock(authorization="Bearer zebra"))
    assert [line["tried"] for line in lines] == ["sign-in", "cookie", *["token"] * 8]
    assert {line["source"] for line in lines} == {"phone"}
    assert "zebra" not in str(lines)


@pytest.mark.parametrize("weak", ["", " \n", "1", "x" * 15, "\0" * 32])
def test_a_token_that_could_be_guessed_is_refused_with_the_way_to_a_good_one(tmp_path, weak):
    with pytest.raises(Halt, match="openssl rand"):
        Access(Settings(data=tmp_path, token=weak))
    (tmp_path / "token").write_text(weak)
    with pytest.raises(Halt, match="lyra link --rotate"):
        Access(Settings(data=tmp_path))


def test_a_token_file_emptied_while_running_lets_nobody_in(tmp_path):
    access = Access(Settings(data=tmp_path))
    write_private(tmp_path / "token", "")
    assert not access.admits(knock(authorization="Bearer"))
    assert not access.sign_in(knock(), " ")


def test_rotating_ends_the_generated_token_its_cookies_and_any_code(tmp_path):
    access = Access(settings := Settings(data=tmp_path))
    old, code = access.keys, access.new_code()
    rotate(settings)
    assert not access.admits(knock(cookie=f"lyra={old.cookie}"))
    assert not access.sign_in(knock(), old.token)
    assert not access.sign_in(knock(), code)
    assert access.sign_in(knock(), access_token(settings))


def test_rotating_signs_a_phone_out_at_once_and_ends_its_event_stream(lyra, stranger):
    stranger.get("/login", params={"token": TOKEN})
    with stranger.stream("GET", "/events", timeout=60) as events:
        lines = events.iter_lines()
        assert "event: reset" in lines
        command = [LYRA, "link", "--rotate", "--data", lyra.output.parent / "data"]
        subprocess.run(command, env=environment(), check=False, capture_output=True)
        lyra.sit()
        assert "event: change" not in lines
    assert stranger.get("/sessions").status_code == 401


@pytest.mark.parametrize("in_this_shell", [TOKEN, None])
async def test_rotating_fails_where_the_old_token_lives_on(tmp_path, capsys, in_this_shell):
    access = Access(Settings(data=tmp_path, token=TOKEN))
    cookie = access.keys.cookie
    with pytest.raises(Halt, match="not replaced"):
        await link(Settings(data=tmp_path, token=in_this_shell), anew=True)
    assert capsys.readouterr().out == ""
    assert not access.admits(knock(cookie=f"lyra={cookie}"))

    access = Access(generated := Settings(data=tmp_path))
    await link(generated, anew=True)
    assert access.keys.token in capsys.readouterr().out
