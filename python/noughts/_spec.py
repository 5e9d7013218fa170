"""The Gymnasium environment's entry in the registry."""

import sys
from dataclasses import fields
from typing import Any

from gymnasium.envs.registration import EnvSpec


class Spec(EnvSpec):
    """Shows its vector entry point to `make_vec` only when that is asked for it.

    With no mode given, `make_vec` takes any vector entry point in place of `SyncVectorEnv`, and
    then refuses `wrappers` and has no `envs`. That would break programs written for 0.1.0, and
    Gymnasium has no setting for it, so this looks at the caller's own argument.
    """

    @property
    def vector_entry_point(self) -> Any:
        caller = sys._getframe(1)
        is_choosing = caller.f_code.co_name == "make_vec"
        if is_choosing and caller.f_locals.get("vectorization_mode", "") is None:
            return None
        return vars(self)["vector_entry_point"]

    @vector_entry_point.setter
    def vector_entry_point(self, entry_point: Any) -> None:
        vars(self)["vector_entry_point"] = entry_point


def as_ours(spec: EnvSpec | None) -> Spec | None:
    """`gymnasium.make` gives an environment a plain copy of its entry."""
    if spec is None:
        return None
    return Spec(**{field.name: getattr(spec, field.name) for field in fields(spec) if field.init})
