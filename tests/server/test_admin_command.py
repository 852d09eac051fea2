"""Each command opens the database anew, while the server is running on it."""

import io
from contextlib import closing

import pytest

from tests.server.players import PASSPHRASE, WINS, refusal
from war.cli.main import main
from war.server.store.database import Database


@pytest.fixture
def admin(database, capsys):
    def admin(*arguments, status=0):
        assert main(["admin", *map(str, arguments), "--database", str(database.path)]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return admin


def test_blocked_words_keep_out_new_names(admin, visit, guest):
    visit("Old Turnip")
    assert "kept until you remove it: Old Turnip" in admin("block", "TURNIP", "репа", "💩")
    assert admin("blocked").split() == ["TURNIP", "репа", "💩"]
    for name in ("turnips", "T.ü.r n-i_p", "ＴＵＲＮＩＰ", "РЕПА 7", "Ada💩"):
        assert refusal(guest.sign_up(name)) == (400, "name_blocked")
    assert guest.sign_up("Turn").status_code == 201
    assert guest.sign_in("Old Turnip").status_code == 200
    admin("unblock", "turnip")
    assert guest.sign_up("turnips").status_code == 201


def test_removing_an_account(admin, ada, guest):
    ada.upload(WINS[0])
    assert admin("remove", "ada", "--yes") == "Removed Ada\n"
    assert refusal(ada.get("api/account")) == (401, "signed_out")
    assert guest.board() == []


@pytest.mark.parametrize(
    ("is_terminal", "answer", "is_removed"),
    [(True, "y\n", True), (True, "\n", False), (False, "y\n", False)],
)
def test_removing_asks_first(admin, ada, monkeypatch, is_terminal, answer, is_removed):
    keyboard = io.StringIO(answer)
    keyboard.isatty = lambda: is_terminal
    monkeypatch.setattr("sys.stdin", keyboard)
    admin("remove", "Ada", status=0 if is_removed else 2)
    assert ada.get("api/account").is_error == is_removed


def test_resetting_a_passphrase(admin, ada):
    passphrase = admin("reset", "Ada").split()[-1]
    assert refusal(ada.get("api/account")) == (401, "signed_out")
    assert ada.sign_in("Ada").status_code == 401
    assert ada.sign_in("Ada", passphrase).status_code == 200


def test_a_backup_can_be_served(admin, ada, tmp_path, restart):
    ada.upload(WINS[0])
    admin("backup", tmp_path / "copy.db")
    ada.upload(WINS[1])
    with closing(Database(tmp_path / "copy.db")) as copy:
        restart(copy)
        assert ada.sign_in("Ada").json()["points"] == 30


@pytest.mark.parametrize("how", ["reset", "sign out", "change passphrase"])
def test_a_restored_backup_revives_no_session(admin, ada, visit, tmp_path, restart, how):
    ended = visit()
    ended.sign_in("Ada")
    kept_cookie = visit(cookies={"war_session": ended.cookies["war_session"]})
    admin("backup", tmp_path / "copy.db")
    assert kept_cookie.get("api/account").is_success
    {
        "reset": lambda: admin("reset", "Ada"),
        "sign out": lambda: ended.delete("api/session"),
        "change passphrase": lambda: ada.change_passphrase(PASSPHRASE, "something else"),
    }[how]()
    with closing(Database(tmp_path / "copy.db")) as copy:
        restart(copy)
        assert refusal(kept_cookie.get("api/account")) == (401, "signed_out")


def test_mistakes_are_named(admin, database, tmp_path):
    assert 'no account is called "Bob"' in admin("reset", "Bob", status=2)
    assert "no letter" in admin("block", "fine", "!!", status=2)
    assert '"fine" is not blocked' in admin("unblock", "fine", status=2)
    assert "already exists" in admin("backup", database.path, status=2)
    assert "can't write" in admin("backup", tmp_path / "missing" / "copy.db", status=2)


def test_a_mistyped_database_is_not_created(tmp_path, capsys):
    assert main(["admin", "blocked", "--database", str(tmp_path / "typo.db")]) == 2
    assert "there is no database" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
