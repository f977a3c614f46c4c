"""Every failure leaves in one shape, with a message that is fit to show to the player."""

from http import HTTPStatus
from typing import Any, Final, Literal

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from lyra_gateway.problems import explain
from lyra_gateway.routing import respond
from lyra_poker.value import Value
from lyra_shared.log.client import Queued
from lyra_shared.log.records import LogDamaged
from lyra_shared.refusals import Reason, Refused

_STATUS: Final = {
    Reason.NOT_FOUND: HTTPStatus.NOT_FOUND,
    Reason.CONFLICT: HTTPStatus.CONFLICT,
    Reason.TOO_LARGE: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    Reason.INVALID: HTTPStatus.UNPROCESSABLE_ENTITY,
    Reason.UNAVAILABLE: HTTPStatus.SERVICE_UNAVAILABLE,
}


class Error(Value):
    code: str
    message: str


class Failure(Value):
    ok: Literal[False] = False
    error: Error


class Accepted(Value):
    """The write is safely in the log. `GET /requests/{request_id}` gives its outcome later."""

    ok: Literal[True] = True
    queued: Literal[True] = True
    request_id: str


DOCUMENTED: Final[dict[int | str, dict[str, Any]]] = {
    202: {"model": Accepted},
    **{status: {"model": Failure} for status in (401, 404, 409, 413, 422, 429, 503)},
}


def failure(status: int, code: str, message: str) -> Response:
    return respond(Failure(error=Error(code=code, message=message)), status)


def refusal(refused: Refused) -> Response:
    return failure(_STATUS[refused.reason], refused.code, refused.message)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    async def refused(_request: Request, error: Refused) -> Response:
        return refusal(error)

    @app.exception_handler(Queued)
    async def queued(_request: Request, error: Queued) -> Response:
        return respond(Accepted(request_id=error.request_id), HTTPStatus.ACCEPTED)

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> Response:
        problem = error.errors()[0]
        return failure(422, "invalid", explain(problem, problem["loc"][1:]))

    @app.exception_handler(HTTPException)
    async def unrouted(_request: Request, error: HTTPException) -> Response:
        if isinstance(error.__cause__, Refused):  # FastAPI wraps what is raised as a body is read.
            return refusal(error.__cause__)
        if error.status_code == HTTPStatus.BAD_REQUEST:
            return failure(422, "invalid", "The body is not valid JSON.")
        return failure(404, "not_found", "There is nothing at that address.")

    @app.exception_handler(ValidationError)
    async def unfit(_request: Request, error: ValidationError) -> Response:
        """What the route's own form let through, and the message for the bus would not."""
        problem = error.errors()[0]
        return failure(422, "invalid", explain(problem, problem["loc"]))

    @app.exception_handler(Exception)
    async def broke(_request: Request, error: Exception) -> Response:
        """It is logged as it goes on up. The write may have landed, so it is worth a retry."""
        if isinstance(error, LogDamaged):
            response = failure(503, "damaged", str(error))
        else:
            response = failure(503, "failed", "Lyra failed at that. Try again in a moment.")
        response.headers["Connection"] = "close"  # uvicorn will, and a retry must not reuse it.
        return response
