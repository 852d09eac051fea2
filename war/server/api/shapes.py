"""What requests may hold.

When a field is invalid, its `description` completes the error message: '"page" must be …'.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, StrictBool, StrictFloat, StrictInt

from war.server.times import JAVASCRIPT_LIMIT, read_time

MOST_IN_QUERY = 10**15 - 1

Text = Annotated[str, Field(description="given, as text")]
InJavaScriptsRange = Field(ge=-JAVASCRIPT_LIMIT, le=JAVASCRIPT_LIMIT)


class Credentials(BaseModel):
    name: Text
    passphrase: Text


class Confirmation(BaseModel):
    passphrase: Text


class PassphraseChange(BaseModel):
    passphrase: Text
    new_passphrase: Text


class Batch(BaseModel):
    games: list[object] = Field(description="a list")


class FinishedGame(BaseModel):
    seed: Text
    rules: dict[str, StrictInt | StrictFloat | StrictBool | str | None] | None = Field(
        None, description='a flat object such as {"down": 1}'
    )
    finished_at: Annotated[StrictFloat, InJavaScriptsRange, BeforeValidator(read_time)] | None = (
        Field(None, description='a time such as "2026-01-31T18:30:00.000Z", or a Unix time')
    )
    finished_ms: Annotated[StrictInt, InJavaScriptsRange] | None = Field(
        None, description="whole milliseconds since 1970"
    )


class HistoryQuery(BaseModel):
    after: int = Field(
        0, ge=0, le=MOST_IN_QUERY, description="a whole number from 0, of at most 15 digits"
    )
    check: str | None = None


class BoardQuery(BaseModel):
    period: Literal["all", "week"] = Field("all", description="all or week")
    page: int = Field(
        1, ge=1, le=MOST_IN_QUERY, description="a whole number from 1, of at most 15 digits"
    )
