"""The workflow that publishes the site."""

import re
import subprocess

from tests.released import PROJECT

WORKFLOW = (PROJECT / ".github/workflows/test-and-publish.yml").read_text("utf-8")


def test_whole_runs_take_turns_and_not_only_their_publishing():
    assert re.findall(r"(?m)^ *concurrency:", WORKFLOW) == ["concurrency:"]
    assert re.search(r"(?m)^  group: .*github\.ref\b", WORKFLOW)


def test_a_rerun_publishes_only_the_newest_commit(tmp_path):
    def git(*words):
        author = ["-c", "user.name=War", "-c", "user.email=war@example.org"]
        return subprocess.check_output(["git", *author, *words], cwd=tmp_path, text=True).strip()

    def may_publish(commit):
        (check,) = re.findall(r"if: github.run_attempt != 1\n +run: (.*)", WORKFLOW)
        script = f"GITHUB_REF=refs/heads/main GITHUB_SHA={git('rev-parse', commit)}; {check}"
        return subprocess.run(["sh", "-c", script], cwd=tmp_path, check=False).returncode == 0

    git("init", "--initial-branch=main")
    git("remote", "add", "origin", ".")
    for subject in ("older", "newer"):
        git("commit", "--allow-empty", "--message", subject)
    assert (may_publish("HEAD~"), may_publish("HEAD")) == (False, True)


def test_each_attempt_deploys_an_artifact_of_its_own():
    uploaded = re.search(r"upload-pages-artifact@.*\n +with:\n +name: (.*)", WORKFLOW)[1]
    deployed = re.search(r"deploy-pages@.*\n +with:\n +artifact_name: (.*)", WORKFLOW)[1]
    assert uploaded == deployed
    assert "github.run_attempt" in uploaded
