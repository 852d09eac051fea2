"""Every language has every text, with the right plural forms and the same values in it."""

import json
import re
from collections import Counter

import pytest

from tests.web.catalogues import CATALOGUES, PROJECT
from war import PRESETS
from war.engine.rules import ALLOWED

ENGLISH = CATALOGUES["en"]
PLURAL_FORMS = {"ru": {"one", "few", "many", "other"}}


def text_of(*patterns):
    paths = (path for pattern in patterns for path in PROJECT.glob(pattern))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def placeholders(entry):
    forms = entry.values() if isinstance(entry, dict) else [entry]
    return {frozenset(re.findall(r"\{(\w+)\}", form)) for form in forms}


@pytest.mark.parametrize("language", sorted(CATALOGUES))
def test_a_catalogue_matches_the_english(language):
    catalogue = CATALOGUES[language]
    assert catalogue.keys() == ENGLISH.keys()
    for key, english in ENGLISH.items():
        assert placeholders(catalogue[key]) == placeholders(english), key
        if isinstance(english, dict):
            assert catalogue[key].keys() == PLURAL_FORMS.get(language, {"one", "other"}), key


def test_every_key_that_the_page_names_exists():
    source = text_of("index.html", "web/src/**/*.js")
    sections = "|".join({key.partition(".")[0] for key in ENGLISH})
    named = set(re.findall(rf'(?<!pyimport\()"((?:{sections})\.[\w.]+)"', source))
    named |= {f"error.{code}" for code in re.findall(r'new Problem\("(\w+)"[,)]', source)}
    named |= {
        f"error.{code}"
        for code in re.findall(r'"((?:seed|rule|link)_\w+)"', text_of("war/engine/*.py"))
    }
    named |= {f"preset.{name}{part}" for name in PRESETS for part in ("", ".about")}
    for rule, values in ALLOWED.items():
        named |= {f"rule.{rule}.{value if isinstance(value, str) else 'n'}" for value in values}
    assert len(named) > 200
    assert named - ENGLISH.keys() == set()


def test_no_key_is_in_two_files():
    areas = (PROJECT / "web/locales/en").glob("*.json")
    keys = Counter(key for area in areas for key in json.loads(area.read_bytes()))
    assert [key for key, times in keys.items() if times > 1] == []
