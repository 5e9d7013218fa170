"""`python -m noughts`, which is the `noughts` command."""

import sys

from noughts import _native


def main() -> int:
    return _native.run(["noughts", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
