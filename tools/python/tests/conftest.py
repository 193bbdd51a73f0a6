import pytest
from isogloss import ir


@pytest.fixture
def context():
    """An entered context that accepts any op, with an entered location."""
    with ir.Context() as context, ir.Location.unknown():
        context.allow_unregistered_dialects = True
        yield context
