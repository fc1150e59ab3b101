"""Runs label.py on Spark in local mode, and checks that its output is that of a single rolecast run.

    python3 examples/spark/check.py [INPUT]
"""

import itertools
import json
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from label import LABEL

HERE = Path(__file__).resolve().parent
ROLECAST = ["node", str(HERE.parent.parent / "dist" / "cli" / "main.js")]
PARTITIONS = 3
LOCAL_MODE = {
    "PYSPARK_PYTHON": sys.executable,
    "PYSPARK_SUBMIT_ARGS": "--master local[2] --conf spark.ui.enabled=false pyspark-shell",
    "SPARK_LOCAL_IP": "127.0.0.1",
}


def sample():
    """Short documents, with one line that cannot be labelled among them."""
    parts = itertools.product(
        ["The baker", "Zoë", "Our new neighbours", "A tired sailor", "The café’s owner"],
        ["sold", "repaired", "wanted to borrow", "never found"],
        ["the ladder", "two old clocks", "a boat 🚤"],
        ["last week.", "in the rain. Nobody complained.", "because the roof leaked."],
    )
    records = [{"id": number, "text": " ".join(words)} for number, words in enumerate(parts)]
    records.insert(100, {"id": "no text"})
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def comparable(output):
    """An error's message may give its line number, which each partition counts from its own start."""
    results = [json.loads(line) for line in output.splitlines()]
    return [(result.get("id"), result["error"]["code"]) if "error" in result else result for result in results]


with tempfile.TemporaryDirectory() as scratch:
    source, output = Path(scratch, "input.jsonl"), Path(scratch, "output")
    source.write_bytes(Path(sys.argv[1]).read_bytes() if len(sys.argv) > 1 else sample().encode())
    job = [HERE / "label.py", source.as_uri(), output.as_uri(), "--partitions", str(PARTITIONS)]
    subprocess.run([sys.executable, *job, "--rolecast", shlex.join(ROLECAST)], env=os.environ | LOCAL_MODE, check=True)
    parts = sorted(output.glob("part-*"))
    on_spark = comparable(b"".join(part.read_bytes() for part in parts))
    single = comparable(subprocess.run([*ROLECAST, *LABEL, source], stdout=subprocess.PIPE).stdout)

same = sum(ours == theirs for ours, theirs in zip(on_spark, single))
print(f"{same} of {len(single)} lines from a single run match the {len(on_spark)} from {len(parts)} Spark partitions")
sys.exit(0 if single and on_spark == single else 1)
