"""`war play`: tell games round by round, or give their results as JSON."""

import argparse
import json
import sys
from collections.abc import Iterator

from war import CLASSIC, Game, Lay, Outcome, Reason, Round, Rules, Side, WarError, new_seed
from war.cli.options import AddParser, add_rule_flags, describe_rules, rules_from
from war.engine.links import read_pasted

# On Windows, piped output has an encoding with no true minus sign, so signs are printed in ASCII.
_IN_ASCII = str.maketrans("−×", "-x")


def register(add_parser: AddParser) -> None:
    parser = add_parser("play", help="play games from seeds or links, or from two given piles")
    parser.add_argument("seeds", nargs="*", metavar="SEED", help="any text, or a link to a deal")
    parser.add_argument("--you", metavar="CARDS", help='your pile, top card first: "AD KC"')
    parser.add_argument("--computer", metavar="CARDS", help="the computer's pile")
    parser.add_argument("--json", action="store_true", help="one line of JSON for each game")
    add_rule_flags(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    for index, game in enumerate(_games(arguments)):
        if arguments.json:
            print(json.dumps(game.finish().as_json()))
        else:
            print("\n" * (index > 0) + "\n".join(_telling(game)))


def _games(arguments: argparse.Namespace) -> list[Game]:
    """Every game to play. It is a list, so that a bad seed is refused before a game is printed."""
    piles = [pile for pile in (arguments.you, arguments.computer) if pile is not None]
    if arguments.seeds and not piles:
        return [_game(text, arguments) for text in arguments.seeds]
    if len(piles) == 2 and not arguments.seeds:
        return [Game.from_piles(arguments.you, arguments.computer, rules_from(arguments))]
    raise WarError("give either one or more seeds or links, or both --you and --computer")


def _game(text: str, arguments: argparse.Namespace) -> Game:
    """The game for one seed or link. Rule flags change the link's rules, as they do a preset's."""
    reading = read_pasted(text)
    if reading.ignored:
        print(f"war: not used from the link: {', '.join(reading.ignored)}", file=sys.stderr)
    if reading.offer:
        print(f"war: the link may also mean #{reading.offer.link}", file=sys.stderr)
    rules = rules_from(arguments, reading.rules or CLASSIC)
    return Game.from_seed(reading.seed or new_seed(), rules)


def _telling(game: Game) -> Iterator[str]:
    source = f"Seed {game.seed}" if game.seed else "Given piles"
    yield f"{source}, {describe_rules(game.rules)}. Your cards are on the left."
    for played in game:
        yield from _round_lines(played, game.rules)
    outcome = game.finish()
    if outcome.loop:
        since, period = outcome.loop
        yield f"From round {since}, the cards repeat every {_counted(period, 'round')}."
    yield _verdict(outcome)
    tally = f"{_counted(outcome.rounds, 'round')}, {_counted(outcome.wars, 'war')}"
    yield f"{tally}, {game.points} points." if game.points else f"{tally}."


def _round_lines(played: Round, rules: Rules) -> Iterator[str]:
    width = 3 if rules.face_up == 1 else len("10C x 10D = 100")
    for index, battle in enumerate(played.battles):
        label = "" if index else f"Round {played.number}"
        cards = (
            f"{_laid(battle.you, rules):>{width}} against {_laid(battle.computer, rules):<{width}}"
        )
        is_last = index == len(played.battles) - 1
        yield f"{label:<11} {cards}  {_taking(played) if is_last else 'War!'}"


def _laid(lay: Lay, rules: Rules) -> str:
    up = f" {rules.sign.translate(_IN_ASCII)} ".join(map(str, rules.in_order(lay.face_up)))
    if rules.sign:
        up += f" = {rules.value_text(lay.face_up)}"
    return f"({' '.join(map(str, lay.down))}) {up}" if lay.down else up


def _taking(played: Round) -> str:
    if played.winner is None:
        return "War! But there are too few cards to fight it."
    taker = "You take" if played.winner is Side.YOU else "The computer takes"
    return f"{taker} {len(played.captured)}: {played.cards.you} to {played.cards.computer}."


def _verdict(outcome: Outcome) -> str:
    you_win = outcome.winner is Side.YOU
    you, computer, table = outcome.cards
    if outcome.reason is Reason.ALL_CARDS:
        why = "every card is taken"
    elif outcome.reason is Reason.LIMIT:
        why = f"the round limit is reached at {you} cards to {computer}"
    elif you == computer:
        why = "neither side has the cards for a war"
    else:
        lack = "too few cards for a war" if table else "one card left, and a round takes two"
        why = f"{'the computer has' if you_win else 'you have'} {lack}"
    level = f", and level goes to {'you' if you_win else 'the first seat'}" * (you == computer)
    return f"{'You win' if you_win else 'The computer wins'}: {why}{level}."


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)
