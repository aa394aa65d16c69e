"""Results from the records that the native half makes, which are what `--json` prints."""

import dataclasses
import json
import math
from decimal import Decimal
from typing import Any, TypeVar

Result = TypeVar("Result")


def load(record: str) -> dict[str, Any]:
    return dict(json.loads(record, parse_int=count))


def count(digits: str) -> Any:
    """`int` itself refuses a text of several thousand digits."""
    return math.inf if digits == "infinite" else int(Decimal(digits))


def make(kind: type[Result], record: dict[str, Any], **more: Any) -> Result:
    """A dataclass, whose fields are `more`, or else the record's, or else `None`."""
    fields = dataclasses.fields(kind)  # type: ignore[arg-type]
    return kind(**{field.name: record.get(field.name) for field in fields} | more)
