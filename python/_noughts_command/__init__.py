"""The `noughts` command.

It stands outside the package, because importing that loads NumPy and Gymnasium, which a game has
no use for and which take far longer than the game does.
"""

import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec


def main() -> int:
    package = find_spec("noughts")
    assert package
    spec = PathFinder.find_spec("noughts._native", package.submodule_search_locations)
    assert spec and spec.loader
    native = module_from_spec(spec)
    spec.loader.exec_module(native)
    return int(native.run(["noughts", *sys.argv[1:]]))
