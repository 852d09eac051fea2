"""War, the children's card game.

>>> from war import Game
>>> game = Game.from_seed("1600")
>>> game.step().winner
<Side.YOU: 'you'>
>>> game.finish().rounds
24
"""

__version__ = "1.0.0"

# The names in war/public.py load on first use. The `war` command starts by importing this file,
# and until it is done, Ctrl-C would print a traceback. Even `typing` takes long enough to matter.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from war.public import *  # noqa: F403
else:

    def __getattr__(name):
        import war.public

        globals().update({each: vars(war.public)[each] for each in war.public.__all__})
        globals()["__all__"] = war.public.__all__
        if name not in globals():
            raise AttributeError(f"module 'war' has no attribute {name!r}", name=name, obj=war)
        return globals()[name]

    def __dir__():
        return [*__getattr__("__all__"), "__version__"]
