import json

import pytest

from wordle_tui.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        with pytest.raises(SystemExit) as exit:
            main(line.split())
        out, run.notes = capsys.readouterr()
        assert exit.value.code == status, run.notes
        return json.loads(out) if "--json" in line and not status else out

    return run
