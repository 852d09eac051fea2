"""Links, in every state in which they arrive."""

import html
import json
import quopri
import re
import sys
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.known_games import INPUTS
from tests.released import PROJECT
from war import CLASSIC, PRESETS, Deal, Rules, WarError
from war.engine.links import MAX_TEXT_LENGTH, Reading, read_address, read_pasted

SITE = "https://example.org/war/"
ONE_DOWN = Rules(down=1)
DEALS = [
    Deal("tea"),
    Deal("tea", ONE_DOWN),
    Deal("zoë-🎄", Rules(pickup="winner", limit=50)),
    Deal("daily-2026-12-25", Rules(deck=20, aces="low", seat="second", compare="sum")),
]
quick = settings(max_examples=300, derandomize=True, deadline=None, database=None)


def encoded(text, times=1):
    return encoded(quote(text, safe=""), times - 1) if times else text


def as_a_browser_has_it(text):
    return quote(text, safe="!#$%&'()*+,/:;=?@[]\\^{|}~")


# What still starts with the site's address reaches the address bar as well as the paste box.
IN_THE_ADDRESS = {
    "as written": lambda url: url,
    "in the query": lambda url: url.replace("#", "?"),
    "in capitals": lambda url: SITE + url.removeprefix(SITE).upper(),
    "hash encoded": lambda url: url.replace("#", "%23"),
    "hash encoded twice": lambda url: url.replace("#", "%2523"),
    "hash lost": lambda url: url.replace("#", ""),
    "hash doubled": lambda url: url.replace("#", "#%23"),
    "percent signs encoded": lambda url: url.replace("%", "%25"),
    "percent signs encoded twice": lambda url: url.replace("%", "%2525"),
    "ampersands encoded": lambda url: url.replace("&", "%26"),
    "equals signs encoded": lambda url: url.replace("=", "%3d"),
    "fragment encoded": lambda url: SITE + "#" + encoded(url.partition("#")[2]),
    "fragment encoded thrice": lambda url: SITE + "#" + encoded(url.partition("#")[2], 3),
    "value encoded": lambda url: SITE + "#seed=" + encoded(url.partition("=")[2]),
    "all after the path encoded": lambda url: SITE + encoded(url.removeprefix(SITE), 2),
    "HTML-escaped twice": lambda url: html.escape(html.escape(url)),
    "numeric entities": lambda url: url.replace("&", "&#38;").replace("=", "&#x3D;"),
    "entities encoded": lambda url: url.replace("&", "%26amp%3B"),
    "shell-escaped": lambda url: "".join("\\" * (each in "#&=") + each for each in url),
    "invisible marks": lambda url: f"\u200b{url}\u200e",
    "line break encoded": lambda url: url.replace("&", "&%0D%0A"),
    **{
        f"parted by {mark!r}": lambda url, mark=mark: url.replace("&", mark)
        for mark in (";", ",", "?", "#", "/", "&&", "%3B", "%2C")
    },
    **{
        f"followed by {suffix!r}": lambda url, suffix=suffix: url + suffix
        for suffix in (
            *(".", ").", "!!", "/", "。", "”", "?utm_source=chat&utm_medium=x", "&fbclid=IwAR-_"),
            *("#_=_", ";jsessionid=1A"),
        )
    },
    "fragment repeated": lambda url: url + encoded("#") + url.partition("#")[2],
}
WRAPPED = {
    "encoded whole": encoded,
    "encoded whole, twice": lambda url: encoded(url, 2),
    "Google": lambda url: f"https://g.example/url?q={quote(url, safe=':/')}&sa=D&usg=AOv",
    "Facebook": lambda url: f"https://l.example/l.php?u={encoded(url + '?fbclid=1')}&h=AT0",
    "Outlook": lambda url: f"https://safe.example/?url={encoded(url)}&data=05%7C01&reserved=0",
    "a redirector with keys like ours": lambda url: (
        f"https://r.example/?deck=9&u={encoded(url)}&limit=2"
    ),
    "a redirector that encodes nothing": lambda url: f"https://r.example/?to={url}",
    "a redirector's path": lambda url: f"https://r.example/out/{encoded(url)}",
}
IN_A_MESSAGE = {
    "half of Markdown": lambda url: f"{url}]({url})",
    "Outlook's plain text": lambda url: f"{url}<{url}>",
    "another site's seed": lambda url: f"{url}\nhttps://pictures.example/200?seed=7&limit=5",
    "only its keys": lambda url: url.partition("#")[2],
    "blank lines after each ampersand": lambda url: url.replace("&", "&\n\n"),
    "no scheme": lambda url: url.removeprefix("https://"),
    "a sentence": lambda url: f"Can you win? ▁▃█\n({url}). Love, Gran",
    "talk of rules": lambda url: f"Not seed=other, but {url} try it with limit=5",
    "talk of keys": lambda url: f"{url} and then add &limit=5 or see shop.example/?a=1&deck=2",
    "a signature": lambda url: f"{url}\nSent from my phone\nhttps://mail.example/?limit=5",
    "a preview": lambda url: f"{url}\n{url[8:32]}…",
    "Markdown": lambda url: f"**[#1 game]({url})**is fun",
    "Markdown, with a cut label": lambda url: f"[{url[:32]}…]({url})",
    "Markdown, with a title": lambda url: f'[play]({url} "War")',
    "code": lambda url: f"`{url}`now",
    "BBCode": lambda url: f"[url]{url}[/url]",
    "BBCode, labelled": lambda url: f"[URL={url}]play {url[:32]}…[/URL]",
    "Slack": lambda url: f"<{html.escape(url)}|play {url[8:32]}…>",
    "Jira": lambda url: f"[{url}|play]",
    "Org": lambda url: f"[[{url}][play]]",
    "reStructuredText": lambda url: f"`play <{url}>`_",
    "HTML": lambda url: f'<p><a class="x" href="{html.escape(url)}" rel="y">{url[:32]}…</a></p>',
    "HTML, in single quotes": lambda url: f"<a href='{url}'>play</a>",
    "HTML, unquoted": lambda url: f"<a href={url}>play</a>",
    "HTML, escaped": lambda url: html.escape(f'<a href="{html.escape(url)}">play</a>'),
    "HTML text": lambda url: f"<div>{url.replace('seed', 'se<wbr>ed')}<br>Gran</div>",
    "JSON": lambda url: (
        json.dumps({"url": url, "n": 1}).replace("&", "\\u0026").replace("/", "\\/")
    ),
    "corner brackets": lambda url: f"看「{url}」好玩",
    "quoted-printable": lambda url: quopri.encodestring(
        f"Voilà, {'x' * 35} {url}\nGran".encode()
    ).decode(),
    "quoted": lambda url: f"> > Play:\r\n> > {url}\r\n> > Have fun",
}
NEED_THE_LINK_ITSELF = {"a preview", "only its keys", "blank lines after each ampersand"}


def deal_of(reading):
    return Deal(reading.seed, reading.rules)


def from_json(deal):
    return deal and Deal(deal["seed"], Rules.from_mapping(deal["rules"]))


@pytest.mark.parametrize("example", INPUTS["links"], ids=lambda example: example["kind"])
def test_known_links(example):
    if example["deal"] is None:
        with pytest.raises(WarError, match="names no deal"):
            read_pasted(example["text"])
        return
    reading = read_pasted(example["text"])
    assert deal_of(reading) == from_json(example["deal"])
    assert reading.ignored == ()
    if not example["kind"].startswith(("a number on", "a signature on")):  # It may be the rest.
        assert reading.offer == from_json(example.get("offer"))


def test_the_examples_in_the_docs_read_as_they_say():
    manual = (PROJECT / "docs/interfaces.md").read_text("utf-8").replace("` and then `", "\n")
    damage, doubt = (manual.split(head)[1].split("\n\n")[0] for head in ("| Damage", "| Doubt"))
    damaged = re.findall(r"`([^`]+)` \|$", damage, re.MULTILINE)
    doubtful = re.findall(r"`([^`]+)` \| `#(.+)` \| `#(.+)`", doubt)
    assert (len(damaged), len(doubtful)) == (8, 3)
    for text in damaged:
        assert deal_of(read_pasted(text)) == Deal("tea", ONE_DOWN)
        assert "\n" in text or deal_of(read_address(text)) == Deal("tea", ONE_DOWN)
    for text, dealt, offered in doubtful:
        assert (deal_of(read_pasted(text)).link, read_pasted(text).offer.link) == (dealt, offered)


@pytest.mark.parametrize("kind", IN_THE_ADDRESS | WRAPPED | IN_A_MESSAGE)
def test_a_link_opens_its_deal(kind):
    change = (IN_THE_ADDRESS | WRAPPED | IN_A_MESSAGE)[kind]
    for deal in DEALS:
        for link in (deal.link, deal.link_from("Zoë B.")):
            text = change(f"{SITE}#{link}")
            readings = [read_pasted(text)]
            if kind in IN_THE_ADDRESS:
                readings.append(read_address(as_a_browser_has_it(text)))
            for reading in readings:
                assert deal_of(reading) == deal, text
                assert reading.offer is None or "…" in text, text  # A cut copy is offered too.
                assert (reading.vs or "").lower()[:5] == ("zoë b" if "vs=" in link else ""), text


@quick
@given(
    st.sampled_from(DEALS),
    st.lists(st.sampled_from(["Google", "Facebook", "Outlook", "encoded whole"]), max_size=3),
    st.sampled_from(sorted(IN_A_MESSAGE.keys() - NEED_THE_LINK_ITSELF)),
)
def test_wrappings_add_up(deal, redirectors, message):
    url = f"{SITE}#{deal.link}"
    for name in redirectors:
        url = WRAPPED[name](url)
    url = url if url.startswith(SITE[:8]) else WRAPPED["Outlook"](url)
    assert deal_of(read_pasted(IN_A_MESSAGE[message](url))) == deal


@pytest.mark.parametrize("line_break", ["\n", "\r\n", " \n   ", "\n> ", "\n> > "])
@pytest.mark.parametrize("wrap", [str, WRAPPED["Outlook"]])
def test_a_link_broken_anywhere_is_read_or_offered(line_break, wrap):
    for deal in (*DEALS[1:], Deal("k3mnp7q2rs", Rules(limit=250))):
        url = wrap(f"{SITE}#{deal.link}")
        for at in range(1, len(url)):
            text = f"Try this: {url[:at]}{line_break}{url[at:]}\nHave fun"
            if re.match("[A-Z][a-z]", url[at:]):
                continue  # That looks like a new sentence: such a link is refused.
            reading = read_pasted(text)
            is_in_last_value = not re.search("(?i)(=|%3D).", url[at:].partition("&data")[0])
            assert deal == deal_of(reading) or (is_in_last_value and deal == reading.offer), text


@pytest.mark.parametrize("width", [5, 8, 13, 30])
def test_a_link_may_break_many_times(width):
    url = f"{SITE}#{DEALS[3].link}"
    lines = [url[at : at + width] for at in range(0, len(url), width)]
    assert deal_of(read_pasted("\n".join(lines))) == DEALS[3]


@pytest.mark.parametrize(
    ("text", "seed", "offer"),
    [
        ("#seed=k3mnp\n7q2rs", "k3mnp", "k3mnp7q2rs"),
        ("#seed=tea-\ntime", "tea", "tea-time"),
        ("#seed=%25D1%2587%25\nD0%25B0", "ч", "ча"),
        ("#seed=tea\nmum&dad", "tea", "teamum"),
        ("#seed=tea or #seed=coffee", "coffee", "tea"),
        ("#seed=zo%C3\n%AB", "zoë", None),
        ("#seed=tea\npot", "tea", "teapot"),
        ("#seed=tea\nThanks", "tea", None),
        ("#seed=my nice tea&down=3", "my-nice-tea", "my"),
        ("#seed=tea%20try%20it%20with%20limit=5", "tea-try-it-with-limit-5", "tea"),
        ("#seed=tea.html", "tea-html", "tea"),
        ("#seed=tea好玩", "tea好玩", "tea"),
        ("#seed=3Dprinter", "3dprinter", "printer"),
        ("#seed=Grandma's+80th", "grandma-s-80th", "grandma"),
        ("#seed=teaHave fun", "teahave", "tea"),
        ("#seed=tea™", "teatm", "tea"),
        ("#seed=7Have fun", "7have", "7"),
        ("#seed=tea(2)", "tea-2", "tea"),
        ("#seed=चाय-чай", "चाय-чай", None),
        ("#seed=50%2550", "50-50", "50"),
        ("#seed=100%25beef", "100-beef", "100"),
        ("#seed=rock%26roll", "rock-roll", "rock"),
        ("#seed=e%3Dmc2", "e-mc2", "e"),
        ("#seed=no%20limit%3D5", "no-limit-5", "no"),
        ("#seed=%3Cb%3Etea%3C%2Fb%3E", "b-tea-b", None),
        ("#seed=https://example.org", "https-example-org", "https"),
        ("?ref=%2F%3Flimit%3D5%26seed%3Dold&x=a,deck=32#seed=tea", "tea", None),
    ],
)
def test_a_doubtful_seed_stays_what_it_was_and_the_other_reading_is_offered(text, seed, offer):
    assert read_pasted(text) == Reading(seed, CLASSIC, offer=offer and Deal(offer))


@pytest.mark.parametrize(
    ("text", "rules", "offer"),
    [
        ("&limit=5\n0", {"limit": 5}, {"limit": 50}),
        ("&limit=5\n0&down=1", {"limit": 50, "down": 1}, None),
        ("&limit=5 100 points", {"limit": 5}, {"limit": 5100}),
        ("&limit=2 500", {"limit": 2}, {"limit": 2500}),
        ("&limit=50\n12:45", {"limit": 50}, None),
        ("&deck=3\n2", {"deck": 32}, None),
        ("\nlimit=5 is better", {}, {"limit": 5}),
        (" down=1", {}, {"down": 1}),
        ("\nshop.example/?a=1&limit=5", {}, None),
    ],
)
def test_what_follows_a_whole_link_is_at_most_offered(text, rules, offer):
    reading = read_pasted(f"#seed=tea{text}")
    assert reading == Reading("tea", Rules(**rules), offer=offer and Deal("tea", Rules(**offer)))


@pytest.mark.parametrize(
    "text",
    [
        *(f"{SITE}#seed=tea{mark}down=1" for mark in ("|", "+", "%20", " & ", "&amp%3B")),
        f"{SITE}#seed=tea&%E2%80%8Bdown=1",
        f"{SITE}#seed=tea&down=1" * 2,
        f"https://p.example/v3/__{SITE}*seed=tea&down=1__;Iw!!a$",
        "https://p.example/v2/url?u=https-3A__example.org_war_-23seed-3Dtea-26down-3D1",
        "?url=example.org%23seed%3\nDtea%26down%3D1",
    ],
)
def test_other_damage_is_never_misread_in_silence(text):
    with suppress(WarError):
        reading = read_pasted(text)
        assert deal_of(reading) == DEALS[1] or reading.offer or reading.ignored


def test_without_a_seed_to_offer_the_doubt_is_reported():
    assert read_pasted("#limit=1\n5") == Reading(None, Rules(limit=1), ("limit=15",))


@pytest.mark.parametrize("wrap", [str, WRAPPED["Outlook"], IN_THE_ADDRESS["hash encoded"]])
@pytest.mark.parametrize(
    ("keys", "reading"),
    [
        ("little=yes", Reading(None, None, little="yes")),
        (f"little=VALUE&{PRESETS['sums'].summary}", Reading(None, PRESETS["sums"], little="value")),
        ("seed=tea&down=1&little=yes.", Reading("tea", ONE_DOWN, little="yes")),
        ("seed=tea&little=maybe", Reading("tea", CLASSIC, ("little=maybe",))),
    ],
)
def test_little_is_no_part_of_the_deal(keys, reading, wrap):
    link = wrap(f"{SITE}#{keys.replace(' ', '&')}")
    assert read_address(link) == read_pasted(link) == reading


@pytest.mark.parametrize("read", [read_address, read_pasted])
def test_text_past_the_limit_is_refused(read):
    assert read("#seed=tea&".ljust(MAX_TEXT_LENGTH)).seed == "tea"
    with pytest.raises(WarError, match="the most is 20000 characters"):
        read("#seed=tea&".ljust(MAX_TEXT_LENGTH + 1))


def test_a_clean_link_needs_no_table_of_entities(monkeypatch):
    monkeypatch.setitem(sys.modules, "html", None)
    assert deal_of(read_address(f"#{DEALS[2].link_from('Ada')}")) == DEALS[2]


@pytest.mark.parametrize(
    ("limit", "ignored"),
    [
        *((each, ()) for each in ("10,000", "10.000", "10 000", "10%20000", "10+000", "10'000")),
        *((each, ()) for each in ("10%E2%80%AF000", "１００００", "10000😀", "10,000.")),
        ("10000,have%20fun", ("have fun",)),
        ("10000好玩", ("好玩",)),
    ],
)
def test_a_value_is_read_as_written_and_glued_words_are_reported(limit, ignored):
    assert read_pasted(f"#seed=tea&limit={limit}") == Reading("tea", Rules(limit=10_000), ignored)


@pytest.mark.parametrize(
    ("address", "reading"),
    [
        ("/", Reading(None, None)),
        ("/?utm_source=chat&fbclid=%FF", Reading(None, None)),
        ("#?seed=tea?", Reading("tea", CLASSIC)),
        ("#/seed=tea+time", Reading("tea-time", CLASSIC)),
        ("#seed=tea?utm_source=chat", Reading("tea", CLASSIC, ("utm_source",))),
        ("#seed=tea&donw=1&copy=2", Reading("tea", CLASSIC, ("donw", "copy"))),
        ("?seed=old#seed=new", Reading("new", CLASSIC, ("seed=old",))),
        ("?down=1#seed=tea", Reading("tea", ONE_DOWN)),
        ("#seed=k3v9x…", Reading("k3v9x", CLASSIC, ("...",))),
        ("#down=1", Reading(None, ONE_DOWN)),
        ("#vs=Ann", Reading(None, None, vs="Ann")),
        ("#seed=tea%3C/a%3E", Reading("tea-a", CLASSIC, offer=Deal("tea"))),
        ("#vs=Ann+Lee&seed=tea", Reading("tea", CLASSIC, vs="Ann Lee")),
        ("#seed=tea&vs=%FF&down=1", Reading("tea", ONE_DOWN)),
        ("#seed=tea&vs", Reading("tea", CLASSIC)),
    ],
)
def test_addresses(address, reading):
    assert read_address(address) == reading


@pytest.mark.parametrize(
    ("address", "code"),
    [
        ("#seed=", "seed_empty"),
        ("#seed=a&seed=b", "link_conflict"),
        ("#seed=%F0%9F%8E", "link_broken"),
        *((f"#seed=a&limit={each}", "rule_range") for each in ("-5", ".5", "1.5", "1,00", "1e3")),
        *((f"#seed=a&limit={each}", "rule_range") for each in ("10k", "20 000", "50-100")),
        *((f"#seed=a&{each}", "rule_value") for each in ("down=", "down", "pickup=win…")),
    ],
)
def test_a_bad_link_never_becomes_another_game(address, code):
    for read in (read_address, read_pasted):
        with pytest.raises(WarError) as refusal:
            read(address)
        assert refusal.value.code == code


@pytest.mark.parametrize("text", [SITE, "www.example.org", "localhost:8000", SITE + "#vs=Ann"])
def test_a_link_without_a_deal_is_not_taken_for_a_seed(text):
    with pytest.raises(WarError, match="names no deal"):
        read_pasted(text)


@pytest.mark.parametrize(
    "text", ["Grandma's 80th!", "Mr.Smith", "AC/DC", "100%", "e=mc2", "1.2.3/4"]
)
def test_other_text_is_a_seed(text):
    assert read_pasted(text).rules is None


@pytest.mark.parametrize("name", ["Zoë B.", "A+B & Co", "100%", "<b>Ann</b>", "x&down=0", "👩‍👧"])
def test_a_name_arrives_as_it_was_sent(name):
    link = f"({SITE}#{Deal('tea').link_from(name)})."
    assert read_pasted(link) == Reading("tea", CLASSIC, vs=name)


pieces = st.sampled_from(
    [
        *("seed", "vs", "down", "limit", "=", "=", "&", "#", "?", "%", "%25", "%26", "%3D", "=3D"),
        *("1", "tea", " ", "\n", "<", ">", '"', "[", "](", ")", SITE, "&amp;", "\ud800", "\\", "²"),
    ]
)
jumbles = st.lists(pieces, max_size=14).map("".join)


@quick
@given(jumbles | st.text(max_size=12))
def test_no_name_changes_the_deal(name):
    link = SITE + "#" + DEALS[1].link_from(name.replace("\ud800", ""))
    for text in (link, WRAPPED["Outlook"](link)):
        assert read_pasted(text)[:4] == ("tea", ONE_DOWN, (), None)


@quick
@given(jumbles)
def test_any_text_is_read_or_refused_with_a_cause(text):
    for read in (read_address, read_pasted):
        try:
            reading = read(text)
        except WarError as refusal:
            assert refusal.code.startswith(("seed_", "rule_", "link_"))  # noqa: PT017
        else:
            if reading.seed and reading.rules:
                assert read_address("#" + deal_of(reading).link)[:2] == reading[:2]


@pytest.mark.parametrize("gap", [" ", "\n", "\n| ", "\n: ", " - "])
def test_a_link_that_has_come_apart_before_a_rule_never_deals_another_game_in_silence(gap):
    link = "#seed=k3v9x2m7qa&pickup=winner&limit=50"
    whole = read_pasted(link)
    for at in range(len("#seed=k"), link.rindex("&") + 1):
        with suppress(WarError):
            reading = read_pasted(link[:at] + gap + link[at:])
            assert reading[:2] == whole[:2] or reading.ignored or reading.offer, link[:at]


def test_rules_that_follow_unused_are_named():
    reading = read_pasted("#seed=k3v\n| 9x2m7qa&pickup=winner&limit=50")
    assert (reading.seed, reading.ignored) == ("k3v", ("pickup=winner", "limit=50"))
    assert read_pasted("#seed=k3v, not https://example.org/list?page=1&limit=5").ignored == ()
