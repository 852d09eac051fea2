"""Why the server turns a request down."""

from http import HTTPStatus

from war import WarError


class RefusalError(WarError):
    """A refusal with its own HTTP status. Any other WarError is answered with 400."""

    def __init__(self, status: HTTPStatus, message: str, code: str, **details: object) -> None:
        super().__init__(message, code, **details)
        self.status = status


class SignedOutError(RefusalError):
    def __init__(self) -> None:
        super().__init__(HTTPStatus.UNAUTHORIZED, "you are not signed in", "signed_out")
