"""Every relative link in the docs leads somewhere, and so does every doc that the code names."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest

PROJECT = Path(__file__).parents[2]
PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/**/*.md")])
SOURCES = ["*.js", "*.py", "war/**/*.py", "web/builder/*.*", "web/src/**/*.js", "tests/**/*.py"]


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    return [target for target in targets if ":" not in target and not leads_somewhere(target, page)]


def leads_somewhere(target, page):
    path, _, anchor = unquote(target).partition("#")
    file = page.parent / path if path else page
    return file.exists() and (not anchor or anchor in anchors(file))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(PROJECT).as_posix())
def test_a_pages_links_lead_somewhere(page):
    assert broken_links(page) == []


def test_a_missing_page_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("## It's `here`\n[a](#its-here) [b](page.md#gone) [c](gone.md) `[d](code)`")
    assert broken_links(page) == ["page.md#gone", "gone.md"]


def test_the_docs_that_the_code_names_exist():
    named = {
        (source.relative_to(PROJECT).as_posix(), target)
        for pattern in SOURCES
        for source in PROJECT.glob(pattern)
        for target in re.findall(r"docs/[\w/-]+\.md(?:#[\w-]+)?", source.read_text("utf-8"))
    }
    assert named
    assert [each for each in named if not leads_somewhere(each[1], PROJECT / "README.md")] == []
