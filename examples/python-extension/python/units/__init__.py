"""Importing this package adds `isogloss.dialects.units` and the pass `units-drop-labels`."""

from importlib import import_module

import isogloss

isogloss.use_extension(import_module("units._units"))


@isogloss.on_new_context
def _set_up(context: isogloss.ir.Context) -> None:
    context.allow_unregistered_dialects = True
