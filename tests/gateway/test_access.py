import re

import httpx
import pytest

from lyra_gateway.access import Access
from lyra_gateway.gate import OPEN
from tests.support.lyra import TOKEN


@pytest.fixture
def stranger(lyra):
    with httpx.Client(base_url=lyra.base_url, trust_env=False) as client:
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


def test_wrong_tries_suspend_codes_and_never_the_token():
    access = Access(TOKEN)
    code = access.new_code()
    assert not any(access.sign_in(f"guess {number} é") for number in range(10))
    assert not access.sign_in(code)
    assert access.sign_in(TOKEN)


def test_no_code_is_live_until_one_is_made():
    assert not Access(TOKEN).sign_in("-")
