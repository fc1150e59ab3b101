"""Labels JSON lines on Apache Spark, with one long-lived rolecast process a partition.

    spark-submit examples/spark/label.py INPUT OUTPUT [--partitions N] [--rolecast COMMAND]
"""

import argparse
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor

from pyspark.sql import SparkSession

# Spark gives a task one core, so rolecast takes one thread.
LABEL = ["label", "--from", "jsonl", "--to", "jsonl", "--threads", "1"]


def label_partition(lines, rolecast):
    """Yields a line of output for each line of input, in order: a document, or an error in its place."""
    process = subprocess.Popen([*rolecast, *LABEL], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def feed():
        sent = 0
        with process.stdin:
            for sent, line in enumerate(lines, 1):
                process.stdin.write(line + "\n")
        return sent

    # Another thread writes while this one reads. Done in turn, both sides would wait on a full pipe.
    with ThreadPoolExecutor(1) as feeder:
        sent, received = feeder.submit(feed), 0
        try:
            for received, line in enumerate(process.stdout, 1):
                yield line.rstrip("\n")
            status = process.wait()
        finally:
            process.kill()
    # Exit 1 may only mean a bad line, so the count tells whether the process did its work.
    if status not in (0, 1) or sent.exception() or received != sent.result():
        raise RuntimeError(f"rolecast ended with status {status} after {received} lines") from sent.exception()


def label(lines, rolecast):
    """An RDD of documents for an RDD of `{"id", "text"}` lines. `rolecast` is the command, as a list."""
    # To rolecast, a line with only a byte-order mark is blank too.
    filled = lines.filter(lambda line: line.replace("\ufeff", "").strip())
    return filled.mapPartitions(lambda partition: label_partition(partition, rolecast))


def main():
    parser = argparse.ArgumentParser(description="Label JSON lines on Spark.")
    parser.add_argument("input", help="a file or folder of JSON lines")
    parser.add_argument("output", help="a new folder for the documents")
    parser.add_argument("--partitions", type=int, help="the least number of partitions")
    parser.add_argument("--rolecast", type=shlex.split, default="rolecast", help="the command on each executor")
    options = parser.parse_args()
    with SparkSession.builder.appName("rolecast").getOrCreate() as spark:
        lines = spark.sparkContext.textFile(options.input, options.partitions)
        label(lines, options.rolecast).saveAsTextFile(options.output)


if __name__ == "__main__":
    main()
