"""Games of the caller's own, solved by the library's arena."""

from collections.abc import Hashable, Iterable
from typing import Any, Generic, Protocol, TypeVar

from . import _core
from ._settings import progress_bar, to_settings

State = TypeVar("State", bound=Hashable)


class ArenaGame(Protocol[State]):
    """A pursuer wants to reach a state that he has won, and an evader wants to delay that.

    A game may also have `normal_form(state)`: the state's image under a symmetry of the game, the same for
    its whole orbit. One state is then kept for each orbit.
    """

    def starts(self) -> Iterable[State]:
        """The states from which the pursuer may choose to start."""

    def moves(self, state: State, /) -> Iterable[State]:
        """The states that one move leads to. With none, a state that is not won is an escape."""

    def pursuer_moves(self, state: State, /) -> bool:
        """Whether it is the pursuer's turn. The sides need not alternate."""

    def won(self, state: State, /) -> bool:
        """Whether the pursuer has won."""


class Arena(Generic[State]):
    """All that play can reach in a game, solved. It comes from `explore`."""

    def __init__(self, solved: _core.Arena) -> None:
        self._solved = solved

    def rounds(self, state: State | None = None) -> float:
        """The pursuer's moves up to his win, from a state or else his best start; math.inf for an escape."""
        return self._solved.rounds(state)

    def best_start(self) -> State | None:
        """The first of the best starts; None if the game has none."""
        start: State | None = self._solved.best_start()
        return start

    def best_move(self, state: State) -> State | None:
        """The state after a best move of whoever is to move; None if the state is won or has no move."""
        move: State | None = self._solved.best_move(state)
        return move

    def __repr__(self) -> str:
        return f"<pursuit.Arena: {self._solved.states()} states, rounds={self.rounds()}>"


def _methods(game: object) -> tuple[Any, ...]:
    names = "starts", "moves", "pursuer_moves", "won"
    for name in names:
        if not callable(getattr(game, name, None)):
            raise TypeError(f"a game has the methods {', '.join(names)}; this {type(game).__name__} lacks "
                            f"`{name}`")
    return tuple(getattr(game, name, None) for name in (*names, "normal_form"))


def explore(game: ArenaGame[State], *, memory: float | str | None = None, time_limit: float | None = None,
            engine: str | None = None, progress: Any = None) -> Arena[State]:
    """Solves all that play can reach. `engine="generic"` leaves out `normal_form`, so as to test it."""
    settings = to_settings(dict(memory=memory, time_limit=time_limit, engine=engine, progress=progress))
    with progress_bar(settings, progress):
        return Arena(_core.explore(_methods(game), settings))


def pursuer_wins(game: ArenaGame[State], *, memory: float | str | None = None,
                 time_limit: float | None = None, engine: str | None = None) -> bool:
    """Whether the pursuer wins. It searches forwards, and stops as soon as that is known."""
    settings = to_settings(dict(memory=memory, time_limit=time_limit, engine=engine))
    return _core.pursuer_wins(_methods(game), settings)
