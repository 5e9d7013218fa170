"""One game."""

from noughts import _native, _pictures
from noughts._types import Size


class Game(_native.Game):
    """A game on a board of `size`, N or (rows, cols), where `k` in a row win.

    Cells are numbered from 0, row by row. An illegal move raises ValueError and changes nothing.
    """

    def __repr__(self) -> str:
        return f"<noughts.Game {self.position!r}, {self.k} in a row>"

    def __str__(self) -> str:
        return _pictures.as_text(self)

    def _repr_svg_(self) -> str:
        return _pictures.as_svg(self)

    def __getnewargs__(self) -> tuple[Size, int, str]:
        return self.size, self.k, self.first

    def __getstate__(self) -> tuple[list[int], dict[str, object]]:
        return self.moves, self.__dict__

    def __setstate__(self, state: tuple[list[int], dict[str, object]]) -> None:
        moves, attributes = state
        self.__dict__.update(attributes)
        for cell in moves:
            self.play(cell)
