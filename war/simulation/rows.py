"""A game as one row of a table."""

from war.engine.cards import ACE
from war.engine.game import Game
from war.simulation.shapes import Row


def play_for_row(game: Game) -> Row:
    """Play a game to its end, and describe it. It must be unplayed, with a number as its seed."""
    your_aces = sum(card.rank == ACE for card in game.you)
    outcome, story = game.finish(), game.story
    since, period = outcome.loop or (None, None)
    return Row(
        seed=int(game.seed),
        rules=game.rules.preset or game.rules.summary,
        winner=outcome.winner.value,
        reason=outcome.reason.value,
        rounds=outcome.rounds,
        wars=outcome.wars,
        your_cards=outcome.cards.you,
        computer_cards=outcome.cards.computer,
        your_aces=your_aces,
        biggest_war=story.biggest_war,
        war_chain=game.war_chain,
        lead_changes=story.lead_changes,
        comeback=story.comeback,
        loop_since=since,
        loop_period=period,
    )
