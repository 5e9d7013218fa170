import copy
import pickle
import subprocess
import sys

import pytest


@pytest.fixture(params=["pickle", "oldest pickle", "deepcopy"])
def clone(request):
    return {
        "pickle": lambda x: pickle.loads(pickle.dumps(x)),
        "oldest pickle": lambda x: pickle.loads(pickle.dumps(x, 0)),
        "deepcopy": copy.deepcopy,
    }[request.param]


@pytest.fixture(scope="session")
def agent(tmp_path_factory):
    """The name of a briefly trained agent, for three in a row on 3x4."""
    path = tmp_path_factory.mktemp("agents") / "my.agent"
    flags = ["--out", path, "--size", "3x4", "--episodes", "2000", "--seed", "1"]
    subprocess.run([sys.executable, "-m", "noughts", "train", *flags], check=True)
    return f"agent:{path}"
