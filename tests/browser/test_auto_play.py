"""Auto-play, on a clock that the tests move by hand."""

import pytest
from playwright.sync_api import expect

from war import Game

SPIES = """
  window.locks = 0;
  navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
  window.setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };"""


@pytest.fixture
def tab(new_tab):
    tab = new_tab(script=SPIES)
    tab.page.clock.install()
    return tab


def begin(tab, seed):
    tab.page.goto(f"{tab.root}#seed={seed}")
    tab.expect(seed=seed)
    tab.page.clock.pause_at(tab.page.evaluate("Date.now()") / 1000 + 4)


def pressed(tab, state):
    expect(tab.button("Auto-play")).to_have_attribute("aria-pressed", state)


def test_it_stops_mid_war_and_the_player_carries_on(tab):
    begin(tab, 148)
    tab.press("Auto-play")
    tab.expect(wars=1)
    pressed(tab, "true")
    assert tab.page.evaluate("locks") == 1
    tab.press("Auto-play")
    tab.page.clock.run_for(60_000)
    tab.flip()
    tab.expect(round=1, wars=2, you_count=21)
    assert tab.page.evaluate("locks") == 0


def test_it_pauses_while_hidden_and_does_not_catch_up(tab):
    begin(tab, 1600)
    tab.press("Auto-play")
    tab.expect(round=1)
    tab.page.evaluate("setHidden(true)")
    tab.page.clock.run_for(60_000)
    assert tab.page.evaluate("locks") == 0
    tab.page.evaluate("setHidden(false)")
    tab.expect(round=2)
    tab.flip()
    tab.expect(round=3)
    pressed(tab, "false")


def test_it_can_stop_at_each_war_and_announces_only_wars(new_tab):
    tab = new_tab().open("#seed=1600")
    tab.choose("Settings")
    tab.panel.get_by_label("Stop Auto-play at each war").check()
    tab.close_panel()
    tab.page.evaluate("""() => {
      window.said = [];
      const line = document.querySelector("#announcer");
      new MutationObserver(() => said.push(line.textContent)).observe(line, { childList: true });
    }""")
    tab.press("Auto-play")
    tab.expect(round=next(each.number for each in Game.from_seed("1600") if each.wars), wars=1)
    pressed(tab, "false")
    assert tab.page.evaluate("said") == ["Two fours. War! 2 cards at stake."]


def test_it_plays_to_the_end(new_tab):
    tab = new_tab(reduced_motion="no-preference").open("#seed=388")
    tab.press("Speed: Normal", "Auto-play")
    expect(tab.result).to_have_attribute("data-reason", "short")
    tab.expect(round=15, wars=5, you_count=3, computer_count=47)
    pressed(tab, "false")
    expect(tab.page.locator("#announcer")).to_contain_text("The computer wins")
