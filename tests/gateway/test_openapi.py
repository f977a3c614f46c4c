"""Whatever the OpenAPI document allows, and much that it doesn't, gets a documented answer."""

import hypothesis
import pytest
import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    response_schema_conformance,
    status_code_conformance,
)

from lyra_gateway.app import api
from tests.support.embedded import embedded

document = schemathesis.openapi.from_dict(api().openapi())


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    with embedded(tmp_path_factory.mktemp("openapi")) as lyra:
        lyra.sit()
        lyra.chat("CO AhKh open 15, neck tattoo guy calls BTN. Kd8s3c I bet 20, he folds")
        yield lyra


@document.exclude(path="/events").parametrize()  # That answer never ends.
@hypothesis.settings(max_examples=15)
def test_no_request_breaks_a_route(own, case):
    case.call_and_validate(
        base_url=str(own.base_url),
        headers={"Authorization": own.headers["Authorization"]},
        checks=[not_a_server_error, status_code_conformance, response_schema_conformance],
    )
