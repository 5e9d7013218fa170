"""Names for the types that several modules share."""

from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

Size: TypeAlias = int | tuple[int, int]
Mark: TypeAlias = Literal["o", "x"]
Value: TypeAlias = Literal["win", "draw", "loss", "unknown"]
Bits: TypeAlias = NDArray[np.int8]
Image: TypeAlias = NDArray[np.uint8]
